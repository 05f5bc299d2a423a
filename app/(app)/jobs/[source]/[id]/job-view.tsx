import { sum } from "es-toolkit/math";
import type { ReactNode } from "react";
import { JobExceptions } from "@/app/(app)/exceptions/job-exceptions";
import { JobChanges } from "@/app/(app)/schema-changes/job-changes";
import { LiveRefresh } from "@/components/filters/live-refresh";
import { JobConclusion } from "@/components/jobs/job-conclusion";
import { JobDetails } from "@/components/jobs/job-details";
import { JobStats } from "@/components/jobs/job-stats";
import { JobSteps } from "@/components/jobs/job-steps";
import { JobTitle } from "@/components/jobs/job-title";
import { TableTimeline } from "@/components/jobs/table-timeline";
import { guardPage } from "@/components/ui/guard-page";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { StatusBadge } from "@/components/ui/status-badge";
import { openLog } from "@/db/log/open-log";
import { readConfigHistory } from "@/db/queries/jobs/config-history";
import { findJob, type JobTable, readJobTables } from "@/db/queries/jobs/find-job";
import { readTroubledTables } from "@/db/queries/jobs/troubled-tables";
import type { Reader } from "@/lib/access";
import type { SearchParams } from "@/lib/input";
import { timelineOf } from "@/lib/jobs/timeline";
import { usualRun } from "@/lib/jobs/usual-run";
import { configName } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { isFromStatusFile } from "@/lib/systems/bulk-load";
import { PacePanel } from "./pace-panel";
import { SystemPanels } from "./system-panels";
import { TablesPanel } from "./tables-panel";

function recordsSkipped(tables: JobTable[]): number | null {
  const counts = tables.flatMap((table) => table.skipped ?? []);
  return counts.length > 0 ? sum(counts) : null;
}

type Props = { reader: Reader; source: string; id: string; searchParams: SearchParams; actions?: ReactNode };

export function JobView({ reader, source, id, searchParams, actions }: Props): Promise<ReactNode> {
  return guardPage("Job", async () => {
    const isMember = reader.kind === "member";
    const log = await openLog(reader, source);
    const job = await findJob(log, id);
    const [tables, troubles, history] = await Promise.all([
      readJobTables(log, job),
      readTroubledTables(log, job),
      isMember ? readConfigHistory(log, job) : null,
    ]);
    const usual = history && usualRun(job, history.earlier);
    const timeline = job.system === "copystorm" && timelineOf(job, tables, troubles, Date.now());
    const skipped = recordsSkipped(tables);
    const [previous, next] = [history?.earlier[0], history?.next].map((other) => other && paths.job(source, other.id));

    return (
      <Page
        title={<JobTitle job={job} />}
        badge={<StatusBadge status={job.status} word={job.statusWord} />}
        conclusion={<JobConclusion job={job} />}
        breadcrumb={[
          { label: "Jobs", href: paths.jobs() },
          { label: configName(job.config), href: paths.config(source, job.configId) },
        ]}
        actions={
          <>
            {isMember && (job.status === "running" || job.status === "queued") && <LiveRefresh />}
            {actions}
            {isMember && <JobSteps previous={previous} next={next} />}
          </>
        }
      >
        {job.status === "interrupted" && (
          <Notice tone="danger" title="This job was probably interrupted">
            It never recorded both an end and an elapsed time, and it has been silent for a day or a later job of its
            config has finished. Its process was most likely killed, or its machine restarted.
          </Notice>
        )}
        <JobStats job={job} skipped={skipped} usual={usual} />
        <SystemPanels log={log} job={job} searchParams={searchParams} />
        <JobExceptions log={log} job={job} searchParams={searchParams} />
        <div className="grid gap-4 empty:hidden xl:has-[>:nth-child(2)]:grid-cols-[2fr_1fr]">
          {timeline && <TableTimeline source={source} timeline={timeline} />}
          {history && !isFromStatusFile(job) && (
            <PacePanel log={log} job={job} tables={tables} history={history} usual={usual} />
          )}
        </div>
        <JobChanges log={log} job={job} previous={history?.earlier[0]} />
        {job.system === "copystorm" && <TablesPanel source={source} tables={tables} searchParams={searchParams} />}
        <JobDetails job={job} stream="jobs" skipped={skipped} showsMachine={isMember} />
      </Page>
    );
  });
}
