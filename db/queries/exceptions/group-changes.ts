import { openLog } from "@/db/log/open-log";
import { type ChangeMarker, readSchemaMarkers, readUpgradeMarkers } from "@/db/queries/changes/change-markers";
import type { Reader } from "@/lib/access";
import { DAY } from "@/lib/time/duration";
import type { Group } from "./find-group";

const SUSPECT_WITHIN_MS = DAY;
const MOST_SUSPECTS = 3;

export interface GroupChanges {
  /** For the trend. */
  markers: ChangeMarker[];
  /** What changed shortly before the group's very first occurrence, the nearest first. */
  suspects: ChangeMarker[];
}

/** Upgrades in the group's time and, if it is confined to one table, that table's schema changes. */
export async function readGroupChanges(reader: Reader, group: Group): Promise<GroupChanges> {
  const { latest, periods, shares, beganAt } = group;
  if (latest?.stream !== "jobs") return { markers: [], suspects: [] };
  const log = await openLog(reader, latest.source);
  const [table, ...otherTables] = shares.filter((share) => share.dimension === "table");

  const changesDuring = async (from: Date | null = null, to: Date | null = null): Promise<ChangeMarker[]> => {
    const confined = table && otherTables.length === 0;
    const found = await Promise.all([
      readUpgradeMarkers(log, { from, to }),
      confined ? readSchemaMarkers(log, { from, to }, table.value) : [],
    ]);
    return found.flat().sort((a, b) => a.time - b.time);
  };
  const began = beganAt?.getTime();
  const [markers, before] = await Promise.all([
    changesDuring(periods[0]?.from, periods.at(-1)?.to),
    began === undefined ? [] : changesDuring(new Date(began - SUSPECT_WITHIN_MS), new Date(began + 1)),
  ]);
  return { markers, suspects: before.reverse().slice(0, MOST_SUSPECTS) };
}
