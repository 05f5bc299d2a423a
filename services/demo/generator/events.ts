import { HOUR } from "@/lib/time/duration";
import type { Entry, LogTable, Row } from "./entry";
import { playJob } from "./job";
import { playMedicJob } from "./medic-job";
import { slotsOf } from "./slots";
import type { Story } from "./story";

/** No job in a story runs longer, so older ones need not be played again. */
const LONGEST_JOB = 12 * HOUR;

export interface Span {
  after: number;
  until: number;
}

/** The rows of the jobs that began in a span, as they stand at its end. */
export function* newEntries(story: Story, span: Span): Generator<Entry> {
  for (const slot of slotsOf(story.configs, story.begins, span.until)) {
    if (slot.start <= span.after) continue;
    const job = playJob(story, slot);
    yield { table: "copyforcejob", at: slot.start, row: job.rowAt(span.until) };
    yield* within(span, job.entries);
  }
  for (const slot of slotsOf(story.medicTools, story.begins, span.until)) {
    if (slot.start > span.after - LONGEST_JOB) yield* within(span, playMedicJob(story, slot));
  }
}

/** How the jobs that were running when a span began have moved on by its end. */
export function* continuedJobs(story: Story, span: Span): Generator<{ id: number; row: Row; entries: Entry[] }> {
  for (const slot of slotsOf(story.configs, story.begins, span.after)) {
    if (slot.start < span.after - LONGEST_JOB) continue;
    const job = playJob(story, slot);
    if (job.lastWrite <= span.after) continue;
    yield { id: slot.id, row: job.rowAt(span.until), entries: within(span, job.entries) };
  }
}

/** Sorts entries by table, handing over a table's rows whenever `size` of them have gathered. */
export function* inBatches(entries: Iterable<Entry>, size: number): Generator<[LogTable, Row[]]> {
  const batches = new Map<LogTable, Row[]>();
  for (const { table, row } of entries) {
    const rows = batches.get(table) ?? [];
    batches.set(table, rows);
    if (rows.push(row) < size) continue;
    batches.delete(table);
    yield [table, rows];
  }
  yield* batches;
}

function within(span: Span, entries: Entry[]): Entry[] {
  return entries.filter((entry) => span.after < entry.at && entry.at <= span.until);
}
