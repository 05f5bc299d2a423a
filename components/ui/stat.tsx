import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "./link";
import { TONE_TEXT, type Tone } from "./tone";

export function Stats({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="card overflow-hidden">
      <dl className="-mr-px -mb-px flex flex-wrap">{children}</dl>
    </div>
  );
}

type Props = { label: string; hint?: ReactNode; tone?: Tone; href?: string; children: ReactNode };

export function Stat({ label, hint, tone, href, children }: Props): ReactNode {
  return (
    <div className="min-w-0 flex-1 basis-36 border-r border-b px-4 py-3">
      <dt className="text-xs font-medium text-muted">{label}</dt>
      <dd className={clsx("mt-1 text-xl font-semibold tracking-tight tabular-nums", tone && TONE_TEXT[tone])}>
        {href ? (
          <Link href={href} className="row-link font-semibold">
            {children}
          </Link>
        ) : (
          children
        )}
      </dd>
      {hint && <dd className="mt-0.5 text-xs text-muted">{hint}</dd>}
    </div>
  );
}
