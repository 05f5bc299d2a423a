import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { RunStrip, type StripRun } from "@/components/charts/run-strip";
import { PaceExplanation } from "@/components/jobs/pace-explanation";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import type { Log } from "@/db/log/log";
import type { ConfigHistory } from "@/db/queries/jobs/config-history";
import type { Job, JobTable } from "@/db/queries/jobs/find-job";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { readUsualTables } from "@/db/queries/jobs/usual-tables";
import { secondsToMs } from "@/lib/format";
import { type TableShift, tableShifts } from "@/lib/jobs/table-shifts";
import { LEAST_RUNS, ranToTheEnd, type UsualRun } from "@/lib/jobs/usual-run";
import { paths } from "@/lib/paths";

type Props = { log: Log; job: Job; tables: JobTable[]; history: ConfigHistory; usual: UsualRun | null };

async function readShifts({ log, tables, history, usual }: Props): Promise<TableShift[]> {
  if (!usual || usual.pace === "usual") return [];
  const keys = history.earlier.filter(ranToTheEnd).map(({ key }) => key);
  return tableShifts(tables, await readUsualTables(log, keys), usual.pace);
}

function toStripRun({ source, id, status, seconds }: JobItem): StripRun {
  return { status, label: `Job ${id}`, href: paths.job(source, id), durationMs: secondsToMs(seconds) };
}

/** How the job differs from its config's usual run, and which tables account for that. */
export function PacePanel(props: Props): ReactNode {
  const { job, history, usual } = props;
  const compare = (
    <ButtonLink size="sm" href={paths.compareJobs(history.earlier[0] ?? job, job)}>
      <GitCompareArrows size={14} /> Compare
    </ButtonLink>
  );
  return (
    <Panel title="Against the usual run" actions={compare}>
      {async () => (
        <>
          {usual ? (
            <PaceExplanation job={job} usual={usual} shifts={await readShifts(props)} />
          ) : (
            <p className="text-muted">
              Too little history: it takes {LEAST_RUNS} earlier finished runs to know what is usual.
            </p>
          )}
          <div className="mt-4 flex flex-wrap items-center justify-between gap-2 border-t pt-3 text-xs text-muted">
            Runs up to this one
            <RunStrip runs={[job, ...history.earlier].reverse().map(toStripRun)} />
          </div>
        </>
      )}
    </Panel>
  );
}
