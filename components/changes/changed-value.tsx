import type { ReactNode } from "react";
import type { FieldChange } from "@/db/queries/changes/list-field-changes";
import type { MarkedValue, ValueDifference } from "@/lib/changes/value-difference";

/** A field change as a page gets it: with its values cut down to their difference. */
export type ShownChange = Omit<FieldChange, "oldValue" | "newValue"> & { values: ValueDifference };

const LOOKS = {
  del: "rounded-sm bg-danger-soft px-0.5 text-danger no-underline",
  ins: "rounded-sm bg-ok-soft px-0.5 text-ok no-underline",
};

export function ChangedValue({ value, as: Mark }: { value: MarkedValue | null; as: keyof typeof LOOKS }): ReactNode {
  if (!value) return <span className="text-muted italic">no value</span>;
  const { before, changed, after } = value;
  if (before + changed + after === "") return <span className="text-muted italic">empty text</span>;
  return (
    <span className="wrap-anywhere whitespace-pre-wrap">
      {before}
      {changed && <Mark className={LOOKS[Mark]}>{changed}</Mark>}
      {after}
    </span>
  );
}
