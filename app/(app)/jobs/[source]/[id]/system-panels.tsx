import type { ReactNode } from "react";
import { EventTable } from "@/components/events/event-table";
import { ExportLink } from "@/components/filters/export-link";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { Log } from "@/db/log/log";
import { eventFiltersSchema } from "@/db/queries/events/event-filters";
import { listEvents } from "@/db/queries/events/list-events";
import type { Job } from "@/db/queries/jobs/find-job";
import { seesText } from "@/lib/access";
import { fieldsOf, parseInput, type SearchParams } from "@/lib/input";
import { paths } from "@/lib/paths";
import { withQuery } from "@/lib/search-params";
import { ARCHIVAL_JOBS } from "@/lib/systems/pega";
import { DAY, MINUTE } from "@/lib/time/duration";
import { BulkPanels } from "./bulk-panels";

type Props = { log: Log; job: Job; searchParams: SearchParams };

/** What only one system knows about its jobs. */
export function SystemPanels(props: Props): ReactNode {
  const { log, job } = props;
  if (job.system === "salesforce-bulk") return <BulkPanels {...props} />;
  if (job.system === "foresight" && seesText(log.reader)) return <RunEvents {...props} />;
  if (job.system === "pega" && log.reader.kind === "member") return <PegaLogPointer job={job} />;
  return null;
}

function RunEvents({ log, job, searchParams }: Props): ReactNode {
  const scope = { source: job.source, job: job.id, sort: "at" };
  const exportLink = <ExportLink href={withQuery("/api/v1/events", { ...scope, format: "csv" })} />;
  return (
    <Panel id="events" title="Events" actions={exportLink} flush>
      {async () => {
        const filters = parseInput(eventFiltersSchema, { ...scope, cursor: fieldsOf(searchParams).eventCursor });
        return <EventTable ofRun page={await listEvents(log.reader, filters)} />;
      }}
    </Panel>
  );
}

/** Pega's log names no run, so the nearest thing is the task's entries up to this run's end. */
function PegaLogPointer({ job: { source, config, startedAt, endedAt } }: Pick<Props, "job">): ReactNode {
  const operation = ARCHIVAL_JOBS.find((name) => config && name.endsWith(config));
  if (!operation || !endedAt) return null;
  const from = startedAt ?? new Date(endedAt.getTime() - DAY);
  const to = new Date(endedAt.getTime() + MINUTE);
  const href = paths.events({ source, operation, from: from.toISOString(), to: to.toISOString() });
  return (
    <Notice tone="neutral" action={<ButtonLink href={href}>Show log entries</ButtonLink>}>
      Case ids and stack traces are in PegaRULES.log, under {operation}. They show once that log is imported.
    </Notice>
  );
}
