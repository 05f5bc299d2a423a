import type { ReactNode } from "react";
import { SchemaChangeList } from "@/components/changes/schema-change-list";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { Log } from "@/db/log/log";
import { readJobChanges } from "@/db/queries/changes/job-changes";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { paths } from "@/lib/paths";

const MOST_SHOWN = 10;

type Props = { log: Log; job: JobItem /** The job of the same config before it. */; previous?: JobItem };

/** What changed with a job: its version, and the schema. Nothing, for most jobs. */
export function JobChanges({ log, job, previous }: Props): ReactNode {
  const isUpgrade = previous?.version && job.version && previous.version !== job.version;
  const schemaChanges = async (): Promise<ReactNode> => {
    const found = await readJobChanges(log, job);
    if (!found?.changes.length) return null;
    const all = paths.schemaChanges({ source: job.source, from: found.from.toJSON(), to: found.to.toJSON() });
    const failuresFirst = found.changes.toSorted(
      (a, b) => Number(b.status === "failed") - Number(a.status === "failed"),
    );
    return (
      <Card
        id="schema-changes"
        title="Schema changes"
        description="Probably made by this job: the DDL log names no job, so they are matched by time and table."
        actions={
          found.changes.length > MOST_SHOWN && (
            <ButtonLink size="sm" href={all}>
              Show all
            </ButtonLink>
          )
        }
        flush
      >
        <SchemaChangeList changes={failuresFirst.slice(0, MOST_SHOWN)} inJob />
      </Card>
    );
  };
  return (
    <>
      {isUpgrade && (
        <Notice>
          This is its config's first job on version {job.version}. The one before ran {previous.version}.
        </Notice>
      )}
      {job.system === "copystorm" && (
        <Panel bare height={0}>
          {schemaChanges}
        </Panel>
      )}
    </>
  );
}
