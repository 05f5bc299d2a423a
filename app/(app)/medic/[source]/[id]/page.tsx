import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { PinControl } from "@/app/(app)/retention/pin-control";
import { paths } from "@/lib/paths";
import { RunView } from "./run-view";

type Props = PageProps<"/medic/[source]/[id]">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Medic run ${(await params).id}` };
}

export default async function MedicRunPage({ params, searchParams }: Props): Promise<ReactNode> {
  const viewer = await requireViewer();
  const { source, id } = await params;
  return (
    <RunView
      reader={viewer}
      source={source}
      id={id}
      searchParams={await searchParams}
      actions={<PinControl member={viewer} source={source} stream="medic" id={id} />}
      outputUrl={paths.medicOutput(source, id)}
    />
  );
}
