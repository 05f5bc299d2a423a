import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import { type Finding, isCritical } from "@/lib/attention/finding";
import { formatExact } from "@/lib/format";

const SHOWN_AT_FIRST = 8;
const MOST_SHOWN = 200;

type Props = { findings: Finding[]; showsSource: boolean };

export function AttentionList({ findings, showsSource }: Props): ReactNode {
  // A fold that hides a single row saves nothing.
  const cut = findings.length > SHOWN_AT_FIRST + 1 ? SHOWN_AT_FIRST : findings.length;
  return (
    <>
      <Rows findings={findings.slice(0, cut)} showsSource={showsSource} />
      {findings.length > cut && (
        <details className="border-t">
          <summary className="cursor-pointer px-4 py-2 text-muted">{formatExact(findings.length - cut)} more</summary>
          <div className="border-t">
            <Rows findings={findings.slice(cut, MOST_SHOWN)} showsSource={showsSource} />
          </div>
          {findings.length > MOST_SHOWN && (
            <p className="border-t px-4 py-2 text-muted">The first {MOST_SHOWN} are listed.</p>
          )}
        </details>
      )}
    </>
  );
}

function Rows({ findings, showsSource }: Props): ReactNode {
  return (
    <ul className="divide-y">
      {findings.map((finding) => (
        <li key={`${finding.source} ${finding.kind} ${finding.subject}`} className="flex items-start gap-2.5 px-4 py-2">
          {isCritical(finding) ? (
            <CircleAlert role="img" aria-label="Problem" aria-hidden={false} className="mt-0.5 text-danger" />
          ) : (
            <TriangleAlert role="img" aria-label="Warning" aria-hidden={false} className="mt-0.5 text-warn" />
          )}
          <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2.5 wrap-anywhere">
            <Link href={finding.path} className="row-link">
              {finding.title}
            </Link>
            {showsSource && <Badge>{finding.source}</Badge>}
            <span className="text-muted">{finding.detail}</span>
          </div>
          {finding.since && (
            <span className="text-muted max-sm:hidden">
              <Time value={finding.since} show="relative" />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
