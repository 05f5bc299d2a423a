import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import type { SourceCheck } from "@/lib/sources/source-check";

const ICONS = {
  ok: <CircleCheck role="img" aria-hidden={false} aria-label="OK" className="text-ok" />,
  warning: <TriangleAlert role="img" aria-hidden={false} aria-label="Warning" className="text-warn" />,
  problem: <CircleAlert role="img" aria-hidden={false} aria-label="Problem" className="text-danger" />,
};

export function CheckList({ checks }: { checks: SourceCheck[] }): ReactNode {
  return (
    <ul aria-label="Checks" className="flex flex-col gap-2">
      {checks.map(({ subject, level, message, sql }) => (
        <li key={subject} className="flex flex-wrap gap-x-3">
          <span className="flex h-5 w-36 items-center gap-2 font-medium">
            {ICONS[level]}
            {subject}
          </span>
          <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
            {message}
            {sql && (
              <div className="mt-1.5 flex flex-wrap items-start gap-2 rounded-lg border bg-subtle p-2.5">
                <pre className="min-w-0 flex-1 basis-56 font-mono text-xs whitespace-pre-wrap">{sql.join("\n")}</pre>
                <CopyButton size="sm" text={sql.join("\n")} />
              </div>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
