import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { type Definition, DefinitionList } from "@/components/ui/definition-list";
import { Duration } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { TextViewer } from "@/components/ui/text-viewer";
import { Time } from "@/components/ui/time";
import type { Stream } from "@/db/log/log";
import type { Job } from "@/db/queries/jobs/find-job";
import { type Figure, formatExact, secondsToMs } from "@/lib/format";
import { configName, wordsFor } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { isFromStatusFile } from "@/lib/systems/bulk-load";

const LONGEST_IN_A_CELL = 80;

function isLongText(value: unknown): boolean {
  return typeof value === "string" && (value.length > LONGEST_IN_A_CELL || value.includes("\n"));
}

function exact(term: string, value: Figure): Definition {
  return { term, value: value == null ? null : formatExact(value) };
}

function copyStormCounts(job: Job, skipped: Figure): Definition[] {
  return [
    exact("Records copied", job.copied),
    exact("Records skipped", skipped),
    exact("Records deleted", job.deleted),
    exact("Images read", job.imagesRead),
    exact("Images copied", job.imagesCopied),
    exact("Field history rows", job.fieldHistory),
    exact("Snapshots", job.snapshots),
  ];
}

function ownValue(value: unknown): ReactNode {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return formatExact(value);
  const text = String(value);
  return /^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/.test(text) && Date.parse(text) ? <Time value={text} /> : text;
}

function ownFields(job: Job, stream: Stream, skipped: Figure): Definition[] {
  if (job.system !== "copystorm") {
    const { copied, failed } = wordsFor([job.system]);
    // A solution without a name already goes by its id.
    const details = Object.entries(job.details ?? {}).filter(
      ([term, value]) => !isLongText(value) && !(term === "Solution id" && value === job.config),
    );
    return [
      ...(copied ? [exact(copied, job.copied)] : []),
      ...(failed ? [exact(failed, job.failed)] : []),
      ...details.map(([term, value]) => ({ term, value: ownValue(value) })),
    ];
  }
  const medicFields = [
    { term: "Tool", value: job.tool },
    { term: "Status", value: job.statusWord },
  ];
  return [
    ...(stream === "medic" ? medicFields : copyStormCounts(job, skipped)),
    exact("API calls", job.apiCalls),
    exact("Exceptions", job.exceptionCount),
    { term: "Version", value: job.version },
  ];
}

function machineFields(job: Job, stream: Stream): Definition[] {
  return [
    { term: "Config directory", value: job.configDirectory },
    ...(stream === "jobs" ? [{ term: "Install directory", value: job.installDirectory }] : []),
    { term: "Process id", value: job.processId },
  ];
}

type Props = { job: Job; stream: Stream; skipped?: Figure; showsMachine: boolean };

/** Every column of the job's row, unrounded. */
export function JobDetails({ job, stream, skipped, showsMachine }: Props): ReactNode {
  const list = stream === "medic" ? paths.medic : paths.jobs;
  const config = (
    <Link href={list({ source: job.source, config: job.configId })} className="link">
      {configName(job.config)}
    </Link>
  );
  const times = [
    { term: "Started", value: <Time value={job.startedAt} /> },
    { term: job.endedAt ? "Ended" : "Last active", value: <Time value={job.endedAt ?? job.lastActiveAt} /> },
    { term: "Duration", value: <Duration ms={secondsToMs(job.seconds)} /> },
  ];
  const items: Definition[] = [
    { term: "Source", value: job.source },
    { term: wordsFor([job.system]).config, value: config },
    ...(isFromStatusFile(job) ? [] : times),
    ...ownFields(job, stream, skipped),
    ...(showsMachine && job.system === "copystorm" ? machineFields(job, stream) : []),
  ];
  return (
    <Card title="Details">
      <DefinitionList columns={3} items={isFromStatusFile(job) ? items.filter(({ value }) => value !== null) : items} />
      {Object.entries(job.details ?? {}).map(
        ([term, value]) =>
          isLongText(value) && (
            <div key={term} className="mt-3">
              <p className="mb-1 text-muted">{term}</p>
              <TextViewer label={`${term} as reported`} text={String(value)} />
            </div>
          ),
      )}
    </Card>
  );
}
