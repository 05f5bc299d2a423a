import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { type Definition, DefinitionList } from "@/components/ui/definition-list";
import { Bytes } from "@/components/ui/figures";
import { Time } from "@/components/ui/time";
import type { Purge } from "@/db/schema/retention";
import { AGE_LABELS, type AgeName } from "@/lib/retention/policy";
import { describeRequest, PREVIEW_LIFETIME_MS } from "@/lib/retention/purge";

export function PurgeFacts({ purge }: { purge: Purge }): ReactNode {
  const { id, request, plan } = purge;
  const items = [
    { term: "Asked for", value: describeRequest(request) },
    ...("jobs" in request ? [{ term: "Chosen", value: request.jobs.join(", ") }] : []),
    { term: "Where", value: plan.place },
    ...cutoffFacts(purge),
    ...historyFacts(purge),
    { term: "Id", value: <span className="font-mono">{id}</span> },
  ];
  return (
    <Card title="Details">
      <DefinitionList items={items} />
    </Card>
  );
}

function cutoffFacts({ plan: { cutoffs } }: Purge): Definition[] {
  return Object.entries(AGE_LABELS).flatMap(([name, term]) => {
    const cutoff = cutoffs?.[name as AgeName];
    if (!cutoff || (name === "jobsWithExceptions" && cutoff === cutoffs.jobs)) return [];
    return { term, value: phrase("cut off at", cutoff) };
  });
}

function historyFacts(purge: Purge): Definition[] {
  const { status, previewedAt, startedBy, startedAt, endedAt, scheduled, undoneBy, undoneAt, progress } = purge;
  if (status === "previewed")
    return [{ term: "Valid until", value: <Time value={previewedAt.getTime() + PREVIEW_LIFETIME_MS} /> }];

  const facts: Definition[] = [
    { term: "Started", value: phrase(`by ${scheduled ? "the schedule" : startedBy},`, startedAt) },
  ];
  if (endedAt) facts.push({ term: "Ended", value: <Time value={endedAt} /> });
  if (undoneAt) facts.push({ term: "Undo", value: phrase(`by ${undoneBy},`, undoneAt) });
  if (progress.batches > 0) facts.push({ term: "Archive", value: archiveFact(purge) });
  return facts;
}

function archiveFact({ hasArchive, archiveExpiresAt, progress }: Purge): ReactNode {
  if (!hasArchive) return "No longer in the data directory";
  return (
    <>
      <Bytes value={progress.archiveBytes} />
      {archiveExpiresAt && phrase(", kept until", archiveExpiresAt)}
    </>
  );
}

function phrase(words: string, instant: Date | string | null): ReactNode {
  return (
    <>
      {words} <Time value={instant} />
    </>
  );
}
