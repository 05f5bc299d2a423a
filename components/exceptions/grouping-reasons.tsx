import type { ReactNode } from "react";
import type { GroupingReason } from "@/lib/exceptions/fingerprint";
import { knownFaultById } from "@/lib/exceptions/known-faults/catalog";
import { simpleName } from "@/lib/exceptions/throwable";
import { formatExact } from "@/lib/format";

const MOST_VALUES = 8;

const HEADINGS: Record<GroupingReason["kind"], string> = {
  classes: "The same chain of exceptions",
  codes: "The same fault codes",
  "known-fault": "The same known fault",
  frames: "The same methods, whatever the line numbers",
  message: "The same message, once values are masked",
};

/** Packages are left out, as the traceback beside it shows them. */
function shorten(kind: GroupingReason["kind"], value: string): string | undefined {
  if (kind === "classes") return simpleName(value);
  if (kind === "frames") return value.split(".").slice(-2).join(".");
  return kind === "known-fault" ? knownFaultById(value)?.name : value;
}

export function GroupingReasons({ reasons }: { reasons: GroupingReason[] }): ReactNode {
  if (reasons.length === 0) return <p className="text-muted">None of them has a message or a traceback.</p>;
  return (
    <dl className="flex flex-col gap-3">
      {reasons.map(({ kind, values }) => (
        <div key={kind}>
          <dt className="text-muted">{HEADINGS[kind]}</dt>
          <dd className="mt-0.5 font-mono text-xs/5 wrap-anywhere whitespace-pre-line">
            {values
              .slice(0, MOST_VALUES)
              .map((value) => shorten(kind, value))
              .join("\n")}
            {values.length > MOST_VALUES && `\nand ${formatExact(values.length - MOST_VALUES)} more`}
          </dd>
        </div>
      ))}
    </dl>
  );
}
