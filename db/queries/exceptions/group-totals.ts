import { inArray, type SQL, sql } from "drizzle-orm";
import { untilIndexChanges } from "@/db/exception-index/revision";
import { exceptionOccurrences as occurrences, exceptionTexts as texts } from "@/db/schema/exceptions";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { bucketsOver } from "@/db/summaries/bounds";
import { arrayOf } from "@/db/summaries/totals-query";
import { type Reader, seesText } from "@/lib/access";
import { type GroupStatus, groupStatus } from "@/lib/exceptions/group-status";
import type { Period } from "@/lib/time/buckets";
import type { TimeRange } from "@/lib/time/time-range";
import { readGroupHistories } from "./group-histories";

/** A group's figures, over the occurrences that match the filters. */
export interface GroupTotals {
  id: string;
  /** Null for a link's visitor: triage is the team's own business. */
  status: GroupStatus | null;
  /** The first occurrence of all, whatever the filters. Null for a visitor too. */
  beganAt: Date | null;
  count: number;
  firstSeen: Date | null;
  lastSeen: Date | null;
  /** Null if they come from several. */
  source: string | null;
  /** The table, if all occurrences that name one name the same. */
  table: string | null;
  severalTables: boolean;
  /** Occurrences by the index of their period. */
  countsByPeriod: Record<number, number>;
  /** One of the matching texts, to name the group by. */
  textHash: string;
}

export interface GroupItem extends Omit<GroupTotals, "countsByPeriod" | "textHash"> {
  /** For a reader who may not see text, the label. */
  title: string;
  label: string;
  trend: number[];
}

/** Periods for trends. An open range starts at the first occurrence in `scope`. */
export async function readPeriods(scope: SQL | undefined, range: TimeRange, most: number): Promise<Period[]> {
  const [extent] = await store()
    .select({
      first: sql`min(${occurrences.at})`.mapWith(occurrences.at),
      last: sql`max(${occurrences.at})`.mapWith(occurrences.at),
    })
    .from(occurrences)
    .where(scope);
  const times = [extent?.first, extent?.last].flatMap((time) => time?.getTime() ?? []);
  return bucketsOver(range, times.filter(Number.isFinite), most).periods;
}

/** Every group with a matching occurrence, from one pass over the index. */
export async function readGroupTotals(
  reader: Reader,
  where: SQL | undefined,
  periods: Period[],
): Promise<GroupTotals[]> {
  const starts = periods.map((period) => period.from.toISOString());
  const edges = arrayOf(starts, "timestamptz");
  const byPeriod = sql`(
    select ${occurrences.groupId} as id, width_bucket(${occurrences.at}, ${edges}) - 1 as period,
      count(*), min(${occurrences.at}) as first, max(${occurrences.at}) as last, min(${occurrences.textHash}) as text_hash,
      min(${occurrences.table} collate "C") as first_table, max(${occurrences.table} collate "C") as last_table,
      min(${occurrences.sourceId}) as first_source, max(${occurrences.sourceId}) as last_source
    from ${occurrences} where ${where} group by 1, 2) as periods`;
  const totals = store()
    .select({
      id: sql<string>`id`,
      count: sql`sum(count)`.mapWith(Number),
      firstSeen: sql`min(first)`.mapWith(occurrences.at),
      lastSeen: sql`max(last)`.mapWith(occurrences.at),
      source: sql<string | null>`(select name from ${sources} where id = min(first_source) and id = max(last_source))`,
      table: sql<string | null>`case when min(first_table) = max(last_table) then min(first_table) end`,
      severalTables: sql<boolean>`coalesce(min(first_table) <> max(last_table), false)`,
      countsByPeriod: sql`json_object_agg(coalesce(period, -1), count)::text`.mapWith(JSON.parse),
      textHash: sql<string>`min(text_hash)::text`,
    })
    .from(byPeriod)
    .groupBy(sql`id`);
  const rows = await untilIndexChanges(totals);

  const histories = reader.kind === "member" ? await readGroupHistories(rows.map((row) => row.id)) : undefined;
  return rows.map((row) => {
    const history = histories?.get(row.id);
    return { ...row, status: history ? groupStatus(history, Date.now()) : null, beganAt: history?.beganAt ?? null };
  });
}

/** Titles are read from texts that still exist, so nothing of a purged exception lives on in one. */
export async function nameGroups(reader: Reader, groups: GroupTotals[], periods: Period[]): Promise<GroupItem[]> {
  const hashes = groups.map((group) => BigInt(group.textHash));
  const rows = await store()
    .select({ hash: texts.hash, title: seesText(reader) ? texts.title : texts.label, label: texts.label })
    .from(texts)
    .where(inArray(texts.hash, hashes));
  const names = new Map(rows.map(({ hash, ...name }) => [`${hash}`, name]));
  return groups.flatMap(({ textHash, countsByPeriod, ...group }) => {
    const name = names.get(textHash);
    return name ? [{ ...group, ...name, trend: periods.map((_, index) => countsByPeriod[index] ?? 0) }] : [];
  });
}
