import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { KnownFault } from "@/lib/exceptions/known-faults/known-fault";

export function KnownFaultCard({ fault }: { fault: KnownFault | null | undefined }): ReactNode {
  if (!fault) return null;
  const { name, cause, remedy } = fault;
  return (
    <section className="flex gap-2.5 rounded-lg border border-info/20 bg-info-soft px-4 py-3">
      <Lightbulb className="mt-0.5 text-info" />
      <div className="min-w-0 flex-1">
        <h2 className="font-semibold">Known fault: {name}</h2>
        <dl className="mt-1 grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5">
          <dt className="text-muted">Cause</dt>
          <dd>{cause}</dd>
          <dt className="text-muted">Remedy</dt>
          <dd>{remedy}</dd>
        </dl>
      </div>
    </section>
  );
}
