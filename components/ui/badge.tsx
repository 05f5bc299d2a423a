import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONE_BACKGROUND, TONE_TEXT, type Tone } from "./tone";

type Props = { tone?: Tone; icon?: ReactNode; title?: string; children: ReactNode };

export function Badge({ tone = "neutral", icon, title, children }: Props): ReactNode {
  return (
    <span
      title={title}
      className={clsx(
        "inline-flex h-fit min-h-5 items-center gap-1 rounded px-1.5 align-top text-xs font-medium whitespace-nowrap [&>svg]:size-3 [&>svg]:shrink-0",
        TONE_BACKGROUND[tone],
        TONE_TEXT[tone],
      )}
    >
      {icon}
      {children}
    </span>
  );
}
