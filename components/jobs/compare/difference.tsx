import type { ReactNode } from "react";
import { Missing } from "@/components/ui/figures";

type Props = {
  value: number | null;
  format: (size: number) => string;
  /** Whether more is worse, and so worth a colour. */
  judged?: boolean;
};

export function Difference({ value, format, judged }: Props): ReactNode {
  if (value === null) return <Missing />;
  if (value === 0) return <span className="text-muted">same</span>;
  const tone = value > 0 ? "text-warn" : "text-ok";
  return (
    <span
      className={judged ? `font-medium ${tone}` : undefined}
    >{`${value > 0 ? "+" : "−"}${format(Math.abs(value))}`}</span>
  );
}
