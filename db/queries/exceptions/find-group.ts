import { and, eq, type SQL, sql } from "drizzle-orm";
import { inRange } from "@/db/conditions";
import { currentSources } from "@/db/exception-index/catch-up";
import type { Unavailable } from "@/db/log/open-log";
import { exceptionOccurrences as occurrences } from "@/db/schema/exceptions";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import type { Reader } from "@/lib/access";
import type { Share } from "@/lib/exceptions/shares";
import { Problem } from "@/lib/problem";
import type { Period } from "@/lib/time/buckets";
import { resolveRange } from "@/lib/time/time-range";
import { type ExceptionFilters, groupIdSchema, indexCondition, inSources } from "./exception-filters";
import type { ExceptionAddress } from "./find-exception";
import { type GroupItem, nameGroups, readGroupTotals, readPeriods } from "./group-totals";
import { readShares } from "./shares";

const TREND_PERIODS = 110;

export interface Group extends GroupItem {
  periods: Period[];
  shares: Share[];
  /** The newest matching occurrence. */
  latest: ExceptionAddress | null;
  unavailable: Unavailable[];
}

/** A group's figures under the filters. If they match nothing, it still has a name, with a count of zero. */
export async function findGroup(reader: Reader, id: string, filters: ExceptionFilters): Promise<Group> {
  if (!groupIdSchema.safeParse(id).success) throw noSuchGroup();
  const range = resolveRange(filters);
  const { sourceIds, unavailable } = await currentSources(reader, filters.source);
  const ofGroup = eq(occurrences.groupId, id);
  const matching = inSources(sourceIds, indexCondition(reader, { ...filters, group: id }, range));

  const periods = await readPeriods(inSources(sourceIds, ofGroup), range, TREND_PERIODS);
  const [totals, shares] = await Promise.all([readGroupTotals(reader, matching, periods), readShares(matching)]);
  const [[group], latest] = await Promise.all([
    nameGroups(reader, totals, periods),
    totals[0] ? readLatest(matching, totals[0].lastSeen) : null,
  ]);
  if (group) return { ...group, periods, shares, latest, unavailable };

  const anywhere = await readGroupTotals(
    reader,
    reader.kind === "member" ? ofGroup : inSources(sourceIds, ofGroup),
    [],
  );
  const [named] = await nameGroups(reader, anywhere, []);
  if (!named) throw noSuchGroup();
  const title = reader.kind === "member" ? named.title : named.label;
  return { ...named, title, count: 0, firstSeen: null, lastSeen: null, periods: [], shares, latest, unavailable };
}

/** Starting at `lastSeen` spares sorting the whole group. */
async function readLatest(where: SQL | undefined, lastSeen: Date | null): Promise<ExceptionAddress | null> {
  const from = lastSeen && Number.isFinite(lastSeen.getTime()) ? lastSeen : null;
  const { stream, jobKey, id } = occurrences;
  const [latest] = await store()
    .select({ source: sources.name, stream, jobKey, id })
    .from(occurrences)
    .innerJoin(sources, eq(sources.id, occurrences.sourceId))
    .where(and(where, inRange(occurrences.at, { from, to: null })))
    .orderBy(sql`${occurrences.at} desc nulls last, ${jobKey} desc, ${occurrences.position} desc`)
    .limit(1);
  return latest ?? null;
}

export function noSuchGroup(): Problem {
  return new Problem("not-found", "There is no such exception group. Its exceptions may have been purged.");
}
