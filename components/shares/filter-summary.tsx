import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { FilterDescription } from "@/lib/shares/describe-filters";
import { parseInstant } from "@/lib/time/time-range";

function Side({ text }: { text: string }): ReactNode {
  if (text.startsWith("now")) return text.replace(/^now-(.+)/, "$1 ago");
  return <Time value={parseInstant(text, new Date())} />;
}

function Range({ from, to }: { from: string; to?: string }): ReactNode {
  if (!to && from === "all") return "All time";
  if (!to && from.startsWith("now-")) return `Last ${from.slice("now-".length)}`;
  return (
    <>
      {from === "all" ? "Up" : <Side text={from} />} to <Side text={to ?? "now"} />
    </>
  );
}

export function FilterSummary({ filters: { from, to, others } }: { filters: FilterDescription }): ReactNode {
  return (
    <span className="wrap-anywhere">
      {from && <Range from={from} to={to} />}
      {others.map((filter) => ` · ${filter}`).join("")}
    </span>
  );
}
