import { sql } from "drizzle-orm";
import { collectedJobIds, collectedEvents as events } from "@/db/schema/collected";
import type { Source } from "@/db/schema/sources";
import { DEFAULT_WORDING, operationClassifier } from "@/lib/systems/foresight";

export const MESSAGE_LENGTH = 2000;

const { key, at, operation, category, user, success, objectId, objectName, details } = events;
const jobRef = sql`select ref from ${collectedJobIds} as ids where ids.job_id = ${events}.job_id`;

export const eventColumns = {
  id: key,
  at,
  job: sql<string | null>`(${jobRef})`,
  operation,
  category,
  user,
  success,
  objectId,
  objectName,
  message: sql<string | null>`left(${events.message}, ${sql.raw(String(MESSAGE_LENGTH))})`,
  fields: details,
};

type EventRow = Pick<
  typeof events.$inferSelect,
  "at" | "operation" | "category" | "user" | "success" | "objectId" | "objectName" | "message"
> & { id: string; job: string | null; fields: typeof events.$inferSelect.details };

export interface EventItem extends EventRow {
  source: string;
}

/** Foresight's category is worked out on reading, since the wording that decides it can be edited. */
export function eventItemMaker(source: Source): (row: EventRow) => EventItem {
  if (source.kind !== "foresight") return (row) => ({ source: source.name, ...row });
  const wording = Object.entries(source.settings).filter(([name, words]) => name in DEFAULT_WORDING && words);
  const classify = operationClassifier({ ...DEFAULT_WORDING, ...Object.fromEntries(wording) });
  return (row) => ({ source: source.name, ...row, category: classify(row.operation) });
}
