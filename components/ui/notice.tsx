import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_BACKGROUND, TONE_TEXT, type Tone } from "./tone";

const ICONS: Partial<Record<Tone, LucideIcon>> = { ok: CircleCheck, warn: TriangleAlert, danger: CircleAlert };

type Props = { tone?: Tone; title?: ReactNode; action?: ReactNode; role?: "alert" | "status"; children?: ReactNode };

export function Notice({ tone = "info", title, action, role, children }: Props): ReactNode {
  const Icon = ICONS[tone] ?? Info;
  return (
    <div
      role={role}
      className={clsx(
        "flex flex-wrap items-start gap-x-2.5 gap-y-2 rounded-lg border border-current/20 px-3 py-2.5 whitespace-normal",
        TONE_BACKGROUND[tone],
        TONE_TEXT[tone],
      )}
    >
      <Icon className="mt-0.5" />
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere text-ink">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
      {action && <div className="self-center text-ink max-sm:ml-6.5 sm:-my-1">{action}</div>}
    </div>
  );
}
