import { sumBy } from "es-toolkit/math";
import { currentSources } from "@/db/exception-index/catch-up";
import type { Position } from "@/db/paging/cursor";
import { type Page, pageOf } from "@/db/paging/page";
import type { Reader } from "@/lib/access";
import { GROUP_STATUSES, type GroupStatus } from "@/lib/exceptions/group-status";
import { splitSort } from "@/lib/filters";
import { resolveRange } from "@/lib/time/time-range";
import { type GroupFilters, indexCondition, inSources } from "./exception-filters";
import { type GroupItem, type GroupTotals, nameGroups, readGroupTotals, readPeriods } from "./group-totals";

const TREND_PERIODS = 40;

export interface GroupList {
  page: Page<GroupItem>;
  /** Of all pages. */
  groupCount: number;
  exceptionCount: number;
  /** Groups by status, whichever statuses are chosen. */
  statusCounts: Record<GroupStatus, number>;
}

export async function listGroups(reader: Reader, filters: GroupFilters): Promise<GroupList> {
  const range = resolveRange(filters);
  const { sourceIds, unavailable } = await currentSources(reader, filters.source);
  const periods = await readPeriods(inSources(sourceIds), range, TREND_PERIODS);
  const all = await readGroupTotals(reader, inSources(sourceIds, indexCondition(reader, filters, range)), periods);
  const groups = all.filter(({ status }) => !filters.status || (status && filters.status.includes(status)));

  const rows = groups
    .map((item) => ({ item, position: positionOf(item, filters.sort) }))
    .sort((a, b) => comparePositions(a.position, b.position));
  const { items, nextCursor } = await pageOf(filters, async (after, limit) =>
    rows.filter(({ position }) => !after || comparePositions(position, after) > 0).slice(0, limit),
  );
  return {
    page: { items: await nameGroups(reader, items, periods), nextCursor, unavailable },
    groupCount: groups.length,
    exceptionCount: sumBy(groups, (group) => group.count),
    statusCounts: countByStatus(all),
  };
}

function countByStatus(groups: GroupTotals[]): Record<GroupStatus, number> {
  const counts = { regressed: 0, new: 0, ongoing: 0, muted: 0, resolved: 0 };
  for (const { status } of groups) if (status) counts[status] += 1;
  return counts;
}

/** Two numbers that sort ascending, the chosen figure and then recency, and the id to break ties. */
function positionOf(group: GroupTotals, sort: GroupFilters["sort"]): Position {
  const { key, descending } = splitSort(sort);
  const figure = key === "status" ? GROUP_STATUSES.indexOf(group.status ?? "ongoing") : group[key];
  return [ascending(figure, descending), ascending(group.lastSeen, true), group.id];
}

function ascending(figure: number | Date | null, descending: boolean): string {
  if (figure === null) return `${Number.MAX_SAFE_INTEGER}`;
  return `${descending ? -figure : Number(figure)}`;
}

function comparePositions([figure, recency, id]: Position, [otherFigure, otherRecency, otherId]: Position): number {
  return (
    Number(figure) - Number(otherFigure) ||
    Number(recency) - Number(otherRecency) ||
    `${id}`.localeCompare(`${otherId}`, "en")
  );
}
