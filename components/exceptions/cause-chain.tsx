import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { simpleName } from "@/lib/exceptions/throwable";
import type { Cause } from "@/lib/exceptions/traceback";
import { clip, plural } from "@/lib/format";
import { FrameList } from "./frame-list";

const MOST_CAUSES = 10;
const MOST_SUPPRESSED = 3;
const MOST_MESSAGE_LENGTH = 3000;

function Thrown({ cause, role }: { cause: Cause; role?: ReactNode }): ReactNode {
  const { className, message } = cause;
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 wrap-anywhere empty:hidden">
        {role}
        {className && <h3 className="text-base font-semibold">{simpleName(className)}</h3>}
        {className?.includes(".") && <span className="font-mono text-xs text-muted">{className}</span>}
      </div>
      {message && (
        <pre className="font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap">
          {clip(message, MOST_MESSAGE_LENGTH)}
        </pre>
      )}
      <FrameList cause={cause} />
    </div>
  );
}

function Suppressed({ causes }: { causes: Cause[] }): ReactNode {
  if (causes.length === 0) return null;
  return (
    <details className="mt-2">
      <summary className="cursor-pointer text-muted hover:text-ink">
        {plural(causes.length, "exception")} suppressed while cleaning up
      </summary>
      <div className="mt-2 flex flex-col gap-4 border-l pl-4">
        {causes.slice(0, MOST_SUPPRESSED).map((cause, index) => (
          <Thrown key={index} cause={cause} />
        ))}
        {causes.length > MOST_SUPPRESSED && <p className="text-muted">The raw text has the rest.</p>}
      </div>
    </details>
  );
}

/** A traceback with its root cause first, which is the reverse of Java's order. Of a huge one it shows a part. */
export function CauseChain({ causes }: { causes: Cause[] }): ReactNode {
  const links = causes
    .slice(-MOST_CAUSES)
    .map((cause, depth) => ({ cause, depth }))
    .reverse();
  const roleOf = (cause: Cause): ReactNode =>
    cause === causes.at(-1) ? <Badge tone="danger">Root cause</Badge> : <Badge>Led to</Badge>;
  return (
    <ol aria-label="Causes, root cause first" className="flex flex-col gap-5">
      {links.map(({ cause, depth }) => (
        <li key={depth}>
          <Thrown cause={cause} role={causes.length > 1 && roleOf(cause)} />
          <Suppressed causes={cause.suppressed} />
        </li>
      ))}
      {causes.length > MOST_CAUSES && (
        <li className="text-muted">The raw text has {plural(causes.length - MOST_CAUSES, "more exception")}.</li>
      )}
    </ol>
  );
}
