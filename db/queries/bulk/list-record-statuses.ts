import { and, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { publishedRows } from "@/db/collected/published";
import { isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { keyset } from "@/db/paging/keyset";
import { type Page, pageOf } from "@/db/paging/page";
import type { Job } from "@/db/queries/jobs/find-job";
import { collectedRecordStatuses as statuses } from "@/db/schema/collected";
import { assertRole } from "@/lib/access";
import { pageFilter } from "@/lib/filters";
import { textSchema, wordListSchema } from "@/lib/input";
import { toLongId } from "@/lib/systems/salesforce-id";

const idSchema = textSchema(100)
  .trim()
  .transform((id) => toLongId(id) ?? id);

export const recordFiltersSchema = z.object({
  outcome: z.enum(["Success", "Failed"]).optional(),
  error: wordListSchema(textSchema(200)).optional().describe("Error codes, such as REQUIRED_FIELD_MISSING."),
  batch: idSchema.optional().describe("A batch's id."),
  record: idSchema.optional().describe("A record's id, or its beginning."),
  ...pageFilter,
});

export type RecordStatusItem = { status: "Success" | "Failed" } & Pick<
  typeof statuses.$inferSelect,
  "batchId" | "recordId" | "created" | "errorCode" | "errorMessage"
>;

/** What became of each of a bulk job's records, batch by batch. Ids and messages point at customer data: members only. */
export function listRecordStatuses(
  log: Log,
  job: Pick<Job, "key">,
  filters: z.output<typeof recordFiltersSchema>,
): Promise<Page<RecordStatusItem>> {
  assertRole(log.reader, "viewer");
  const { batchId, recordId, success, created, errorCode, errorMessage } = statuses;
  const status = sql<RecordStatusItem["status"]>`case when ${success} then 'Success' else 'Failed' end`;
  const batch = sql`coalesce(${batchId}, '')`;
  const matching = and(
    publishedRows(statuses, log.source.id),
    eq(statuses.jobId, job.key),
    filters.outcome && eq(success, filters.outcome === "Success"),
    isOneOf(errorCode, filters.error),
    filters.batch ? eq(batch, filters.batch) : undefined,
    filters.record ? sql`starts_with(${recordId}, ${filters.record})` : undefined,
  );

  return pageOf<RecordStatusItem>(filters, (after, limit) => {
    const keys = [batch, statuses.position, statuses.key].map((value) => ({ value, descending: false }));
    const { position, where, orderBy } = keyset(keys, after);
    // Compared as a row, so that the index starts at the position and not at the first record of the batch.
    const start = after && sql`(${batch}, ${statuses.position}) >= (${after[0]}::text, ${after[1]}::integer)`;
    return log.db
      .select({ item: { status, batchId, recordId, created, errorCode, errorMessage }, position })
      .from(statuses)
      .where(and(matching, start, where))
      .orderBy(...orderBy)
      .limit(limit);
  });
}
