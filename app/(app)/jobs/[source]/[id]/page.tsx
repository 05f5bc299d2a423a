import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { PinControl } from "@/app/(app)/retention/pin-control";
import { isOwnId } from "@/lib/jobs/words";
import { JobView } from "./job-view";

type Props = PageProps<"/jobs/[source]/[id]">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { source, id } = await params;
  return { title: isOwnId(id) ? `Job ${id}` : `Job of ${source}` };
}

export default async function JobPage({ params, searchParams }: Props): Promise<ReactNode> {
  const viewer = await requireViewer();
  const { source, id } = await params;
  return (
    <JobView
      reader={viewer}
      source={source}
      id={decodeURIComponent(id)}
      searchParams={await searchParams}
      actions={<PinControl member={viewer} source={source} stream="jobs" id={decodeURIComponent(id)} />}
    />
  );
}
