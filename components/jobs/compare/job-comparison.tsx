import type { ReactNode } from "react";
import { Missing } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { PlainTable } from "@/components/ui/plain-table";
import { StatusBadge } from "@/components/ui/status-badge";
import { Time } from "@/components/ui/time";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { formatExact, formatSeconds } from "@/lib/format";
import { configName } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { Difference } from "./difference";

const FACTS: Record<string, (job: JobItem) => ReactNode> = {
  Job: ({ source, id }) => (
    <Link href={paths.job(source, id)} className="link">
      {source}/{id}
    </Link>
  ),
  Status: (job) => <StatusBadge status={job.status} word={job.statusWord} />,
  Config: (job) => <span className="whitespace-normal wrap-anywhere">{configName(job.config)}</span>,
  Started: (job) => <Time value={job.startedAt} />,
  Version: (job) => job.version ?? <Missing />,
};

const FIGURES = [
  { label: "Duration", field: "seconds", format: formatSeconds, judged: true },
  { label: "Copied", field: "copied", format: formatExact, judged: false },
  { label: "Failed", field: "failed", format: formatExact, judged: true },
  { label: "Deleted", field: "deleted", format: formatExact, judged: false },
  { label: "API calls", field: "apiCalls", format: formatExact, judged: false },
  { label: "Exceptions", field: "exceptionCount", format: formatExact, judged: true },
] as const;

const HEADERS = [
  { label: "Figure", hidden: true },
  ...["A", "B", "Difference"].map((label) => ({ label, numeric: true })),
];

function Row({
  label,
  a,
  b,
  difference,
}: {
  label: string;
  a: ReactNode;
  b: ReactNode;
  difference?: ReactNode;
}): ReactNode {
  return (
    <tr>
      <th scope="row" className="text-muted">
        {label}
      </th>
      <td className="numeric">{a}</td>
      <td className="numeric">{b}</td>
      <td className="numeric">{difference}</td>
    </tr>
  );
}

export function JobComparison({ a, b }: { a: JobItem; b: JobItem }): ReactNode {
  return (
    <PlainTable label="The two jobs" headers={HEADERS}>
      {Object.entries(FACTS).map(([label, show]) => (
        <Row key={label} label={label} a={show(a)} b={show(b)} />
      ))}
      {FIGURES.map(({ label, field, format, judged }) => {
        const [first, second] = [a[field], b[field]];
        if (first === null && second === null) return null;
        const value = first === null || second === null ? null : second - first;
        const difference = <Difference value={value} format={format} judged={judged} />;
        return <Row key={label} label={label} a={format(first)} b={format(second)} difference={difference} />;
      })}
    </PlainTable>
  );
}
