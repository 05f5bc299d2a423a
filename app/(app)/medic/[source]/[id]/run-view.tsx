import type { ReactNode } from "react";
import { JobExceptions } from "@/app/(app)/exceptions/job-exceptions";
import { LiveRefresh } from "@/components/filters/live-refresh";
import { JobConclusion } from "@/components/jobs/job-conclusion";
import { JobDetails } from "@/components/jobs/job-details";
import { JobSteps } from "@/components/jobs/job-steps";
import { StuckRunNotice } from "@/components/medic/stuck-runs";
import { EmptyState } from "@/components/ui/empty-state";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { StatusBadge } from "@/components/ui/status-badge";
import { TextViewer } from "@/components/ui/text-viewer";
import { openLog } from "@/db/log/open-log";
import { readConfigHistory } from "@/db/queries/jobs/config-history";
import { findJob } from "@/db/queries/jobs/find-job";
import { readOutputPart } from "@/db/queries/medic/output";
import { findStuckRuns } from "@/db/queries/medic/stuck-runs";
import { type Reader, seesText } from "@/lib/access";
import type { SearchParams } from "@/lib/input";
import { paths } from "@/lib/paths";

type Props = {
  reader: Reader;
  source: string;
  id: string;
  searchParams: SearchParams;
  actions?: ReactNode;
  /** Where this reader can fetch the whole output. */
  outputUrl?: string;
};

export function RunView({ reader, source, id, searchParams, actions, outputUrl }: Props): Promise<ReactNode> {
  return guardPage("Medic run", async () => {
    const isMember = reader.kind === "member";
    const log = await openLog(reader, source, "medic");
    const run = await findJob(log, id);
    const [[stuck], history] = await Promise.all([
      findStuckRuns(log, [{ fromId: run.key, toId: run.key }]),
      isMember ? readConfigHistory(log, run) : null,
    ]);
    const [previous, next] = [history?.earlier[0], history?.next].map(
      (other) => other && paths.medicRun(source, other.id),
    );
    const toolCrumbs = run.tool ? [{ label: run.tool, href: paths.medic({ source, tool: run.tool }) }] : [];

    const output = async (): Promise<ReactNode> => {
      const part = await readOutputPart(log, run);
      if (part.totalLength > 0) return <TextViewer label="The run's output" url={outputUrl} {...part} />;
      return <EmptyState title="No output">The tool hasn't written anything for this run.</EmptyState>;
    };

    return (
      <Page
        title={`Medic run ${run.id}`}
        badge={<StatusBadge status={run.status} word={run.statusWord} />}
        conclusion={<JobConclusion job={run} />}
        breadcrumb={[{ label: "Medic", href: paths.medic() }, ...toolCrumbs]}
        actions={
          <>
            {isMember && (run.status === "running" || run.status === "queued") && <LiveRefresh />}
            {isMember && <JobSteps previous={previous} next={next} />}
            {actions}
          </>
        }
      >
        {stuck && <StuckRunNotice run={stuck} />}
        <JobExceptions log={log} job={run} searchParams={searchParams} />
        <JobDetails job={run} stream="medic" showsMachine={isMember} />
        {seesText(reader) && <Panel title="Output">{output}</Panel>}
      </Page>
    );
  });
}
