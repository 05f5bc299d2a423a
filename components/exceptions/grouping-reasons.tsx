import type { ReactNode } from "react";
import type { GroupingReason } from "@/lib/exceptions/fingerprint";
import { knownFaultById } from "@/lib/exceptions/known-faults/catalog";
import { formatExact } from "@/lib/format";

const MOST_VALUES = 8;

const HEADINGS: Record<GroupingReason["kind"], string> = {
  classes: "The same chain of exceptions",
  codes: "The same fault codes",
  "known-fault": "The same known fault",
  frames: "The same methods, whatever the line numbers",
  message: "The same message, once values are masked",
};

export function GroupingReasons({ reasons }: { reasons: GroupingReason[] }): ReactNode {
  if (reasons.length === 0) return <p className="text-muted">None of them has a message or a traceback.</p>;
  return (
    <dl className="flex flex-col gap-3">
      {reasons.map(({ kind, values }) => (
        <div key={kind}>
          <dt className="text-muted">{HEADINGS[kind]}</dt>
          <dd className="mt-0.5 font-mono text-xs/5 wrap-anywhere whitespace-pre-line">
            {kind === "known-fault" ? knownFaultById(values[0])?.name : values.slice(0, MOST_VALUES).join("\n")}
            {values.length > MOST_VALUES && `\nand ${formatExact(values.length - MOST_VALUES)} more`}
          </dd>
        </div>
      ))}
    </dl>
  );
}
