import { readFailedChanges } from "@/db/queries/changes/failed-changes";
import { onceADay } from "@/lib/attention/finding";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { DAY } from "@/lib/time/duration";
import type { Check } from "./check";

/** Long enough for Friday's failure to be seen on Monday. */
const NEWS_FOR_DAYS = 3;

export const checkSchemaChanges: Check = async ({ log, now }) => {
  if (log.source.kind !== "copystorm") return [];
  const failures = await readFailedChanges(log, new Date(now - NEWS_FOR_DAYS * DAY));
  return failures.map(({ table, count, lastAt }) => ({
    kind: "ddl-failed",
    subject: table ?? "",
    title: table ? `A schema change failed on ${table}` : "A schema change failed",
    detail: `${plural(count, "statement")} in ${NEWS_FOR_DAYS} days. A field may be missing from the copy.`,
    ongoing: false,
    occurrence: onceADay(lastAt),
    since: lastAt,
    path: paths.schemaChanges({ source: log.source.name, status: "failed", table }),
  }));
};
