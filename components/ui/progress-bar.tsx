import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONE_TEXT, type Tone } from "./tone";

type Props = { label: string; value: number; max: number; tone?: Tone };

export function ProgressBar({ label, value, max, tone = "accent" }: Props): ReactNode {
  const percent = max > 0 ? Math.min(100, Math.max(0, (value / max) * 100)) : 0;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(percent)}
      className={clsx("h-1.5 w-full overflow-hidden rounded-full bg-line", TONE_TEXT[tone])}
    >
      <div className="h-full rounded-full bg-current transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
