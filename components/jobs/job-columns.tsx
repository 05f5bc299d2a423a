import type { ReactNode } from "react";
import {
  type Column,
  countColumn,
  durationColumn,
  linkColumn,
  statusColumn,
  textColumn,
  timeColumn,
} from "@/components/data-table/columns";
import { Time } from "@/components/ui/time";
import type { Stream } from "@/db/log/log";
import type { JobItem } from "@/db/queries/jobs/job-item";
import type { SourceKind } from "@/db/schema/sources";
import { formatExact, secondsToMs } from "@/lib/format";
import { configName, isOwnId, shortId, wordsFor } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";

type JobColumn = Column<JobItem>;
type CountField =
  "copied" | "failed" | "deleted" | "imagesRead" | "imagesCopied" | "fieldHistory" | "snapshots" | "apiCalls";

const SORTABLE = { sortable: true };
const FIRST = { sortable: true, descendingFirst: true };
const ID = { ...FIRST, width: 80 };

function count(field: CountField, header: string, hidden = false): JobColumn {
  return countColumn(field, header, (job) => job[field], { sortable: true, hidden });
}

const status: JobColumn = statusColumn("status", "Status", (job) => ({ status: job.status, word: job.statusWord }), {
  sortable: true,
  width: 128,
});
/** Several systems' ids and words take all the width there is. */
const narrowStatus: JobColumn = { ...status, cell: (job) => <div className="max-w-40">{status.cell(job)}</div> };
const version: JobColumn = textColumn("version", "Version", (job) => job.version);

/** Pega reports only when a run ended. */
function started({ startedAt, endedAt }: JobItem): ReactNode {
  if (startedAt || !endedAt) return <Time value={startedAt} show="both" />;
  return (
    <span className="text-muted">
      ended <Time value={endedAt} />
    </span>
  );
}

const times: JobColumn[] = [
  { id: "startedAt", header: "Started", cell: started, ...FIRST, width: 248 },
  timeColumn("endedAt", "Ended", (job) => job.endedAt, { sortable: true, hidden: true }),
  durationColumn("duration", "Duration", (job) => secondsToMs(job.seconds), { sortable: true, width: 104 }),
];

const exceptions: JobColumn = {
  ...countColumn("exceptionCount", "Exceptions", () => null, SORTABLE),
  cell: ({ exceptionCount }) => (
    <span className={exceptionCount ? "font-medium text-warn" : "text-muted"}>{formatExact(exceptionCount)}</span>
  ),
};

const copyStormCounts = [
  count("deleted", "Deleted"),
  count("imagesRead", "Images read", true),
  count("imagesCopied", "Images copied", true),
  count("fieldHistory", "Field history", true),
  count("snapshots", "Snapshots", true),
  count("apiCalls", "API calls"),
];

function columnsOfJobs(systems: SourceKind[], source: JobColumn): JobColumn[] {
  const words = wordsFor(systems);
  const isMixed = new Set(systems).size > 1;
  // Beside other systems' rows they would be mostly dashes, and crowd out the rest.
  const copyStormOnly = (columns: JobColumn[]): JobColumn[] =>
    systems.includes("copystorm") ? columns.map((column) => ({ ...column, hidden: column.hidden || isMixed })) : [];
  const shownId = ({ id }: JobItem): number | string => (isOwnId(id) && !isMixed ? id : shortId(id));
  return [
    linkColumn("id", words.job, (job) => ({ text: shownId(job), href: paths.job(job.source, job.id) }), ID),
    isMixed ? narrowStatus : status,
    linkColumn(
      "config",
      words.config,
      (job) => ({ text: configName(job.config), href: paths.config(job.source, job.configId) }),
      { sortable: true, width: 184 },
    ),
    source,
    ...times,
    ...(words.copied ? [count("copied", words.copied)] : []),
    ...(words.failed ? [count("failed", words.failed)] : []),
    ...copyStormOnly(copyStormCounts),
    exceptions,
    ...copyStormOnly([version]),
  ];
}

function columnsOfMedicRuns(source: JobColumn): JobColumn[] {
  return [
    linkColumn("id", "Run", (run) => ({ text: run.id, href: paths.medicRun(run.source, run.id) }), ID),
    status,
    linkColumn(
      "tool",
      "Tool",
      (run) =>
        run.tool === null ? null : { text: run.tool, href: paths.medic({ source: run.source, tool: run.tool }) },
      SORTABLE,
    ),
    textColumn("config", "Config", (run) => run.config, { sortable: true, grow: true }),
    source,
    ...times,
    count("apiCalls", "API calls"),
    exceptions,
    version,
  ];
}

/** `systems` has an entry for each source in the list. A system's figures go by its own words. */
export function jobColumns(stream: Stream, systems: SourceKind[]): JobColumn[] {
  const source: JobColumn = textColumn("source", "Source", (job) => job.source, { hidden: systems.length < 2 });
  return stream === "medic" ? columnsOfMedicRuns(source) : columnsOfJobs(systems, source);
}
