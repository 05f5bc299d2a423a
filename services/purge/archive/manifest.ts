import { sumBy } from "es-toolkit/math";
import * as z from "zod";
import { KEEP_REASONS, type KeepReason } from "@/lib/retention/keep-rules";
import { policySchema } from "@/lib/retention/policy";
import { addCounts, type RowCounts } from "@/lib/retention/purge";
import { timeZoneSchema } from "@/lib/time/time-zone";

export const ARCHIVE_VERSION = 1;

export const purgeIdSchema = z.string().regex(/^\d{8}-\d{6}-[0-9a-f]{8}$/, "is not the id of a purge");

const count = z.int().nonnegative();
const stream = z.enum(["jobs", "medic"]);

const fileSchema = z.object({
  table: z.string(),
  name: z.string().regex(/^\w+-\d+\.csv\.gz$/),
  rows: count,
  bytes: count,
  sha256: z.string(),
});

export const batchSchema = z.object({
  number: count,
  /** The job ids that its rows lie between. */
  span: z.object({ stream, fromId: z.int(), toId: z.int() }).nullable(),
  /** Null for whole jobs. For rows of no job, the first and last hour since 1970 that they are dated in. */
  hours: z.tuple([z.number(), z.number()]).nullable(),
  /** Jobs come before their rows. */
  files: z.array(fileSchema).min(1),
  /** With these a purge picks up where it was killed. */
  jobsDone: count,
  skippedJobs: z.partialRecord(z.enum(Object.keys(KEEP_REASONS) as KeepReason[]), count),
});

export const manifestSchema = z.object({
  version: z.literal(ARCHIVE_VERSION),
  id: purgeIdSchema,
  source: z.string(),
  identity: z.string(),
  place: z.string(),
  timeZone: timeZoneSchema,
  request: z.union([z.object({ policy: policySchema }), z.object({ stream, jobs: z.array(z.string()) })]),
  startedBy: z.string(),
  startedAt: z.iso.datetime(),
  /** The sum of the batches, which shows if one was taken out. */
  rows: z.record(z.string(), count),
  batches: z.array(batchSchema),
});

export type Manifest = z.output<typeof manifestSchema>;
export type Batch = z.output<typeof batchSchema>;
export type ArchivedFile = z.output<typeof fileSchema>;

export function rowsIn(batches: Batch[]): RowCounts {
  return batches
    .flatMap((batch) => batch.files)
    .reduce((sum, { table, rows }) => addCounts(sum, { [table]: rows }), {});
}

export function bytesIn(batches: Batch[]): number {
  return sumBy(
    batches.flatMap((batch) => batch.files),
    (file) => file.bytes,
  );
}
