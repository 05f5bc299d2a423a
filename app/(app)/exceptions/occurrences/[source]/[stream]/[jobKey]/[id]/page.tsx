import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { paths } from "@/lib/paths";
import { ExceptionView } from "./exception-view";

export const metadata = { title: "Exception" };

type Props = PageProps<"/exceptions/occurrences/[source]/[stream]/[jobKey]/[id]">;

export default async function ExceptionPage({ params }: Props): Promise<ReactNode> {
  const viewer = await requireViewer();
  const { id, ...job } = await params;
  const address = { ...job, id: decodeURIComponent(id) };
  return <ExceptionView reader={viewer} address={address} tracebackUrl={paths.traceback(address)} />;
}
