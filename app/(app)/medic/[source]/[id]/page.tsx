import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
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
      outputUrl={paths.medicOutput(source, id)}
    />
  );
}
