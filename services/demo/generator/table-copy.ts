import { DAY, HOUR, MINUTE, SECOND } from "@/lib/time/duration";
import { stamp } from "./entry";
import type { Random } from "./random";
import type { Config, Slot, TableProfile, Twist } from "./story";
import { busyHours } from "./traffic";

const QUERY_OVERHEAD = 1.5 * SECOND;
/** CopyStorm leaves the newest records for the next run. */
const SETTLING_TIME = 5 * MINUTE;
const BULK_LOAD = { chance: 0.002, factor: 5 };
const PAGE_BYTES = 8192;
const NEW_BYTES_PER_RECORD = 90;
const NEW_BYTES_PER_FILE = 24_000;

export type TableRow = {
  jobid: number;
  tablename: string;
  nread: number;
  ncopied: number;
  ndeleted: number;
  nimagescopied: number;
  nimagesread: number;
  nfieldhistory: number;
  narchived: number;
} & Record<string, string | number>;

export interface TableCopy {
  slot: Slot<Config>;
  table: TableProfile;
  twist: Twist;
  read: number;
  start: number;
  end: number;
}

export function recordsWaiting(slot: Slot<Config>, table: TableProfile, random: Random): number {
  if (slot.owner.steady) return random.round(((table.perHour * slot.owner.every) / HOUR) * random.noise(0.04));
  const bulk = random.chance(BULK_LOAD.chance) ? BULK_LOAD.factor : 1;
  // A config that rests overnight covers a team that does too, so little piles up meanwhile.
  const since = Math.max(slot.previousStart, slot.start - 4 * slot.owner.every);
  return random.round(table.perHour * busyHours(since, slot.start) * bulk * random.noise(0.25));
}

export function timeToCopy(table: TableProfile, read: number, twist: Twist, random: Random): number {
  const usual = QUERY_OVERHEAD + (read / table.perMinute) * MINUTE;
  return Math.round(usual * (twist.slowdown ?? 1) * random.noise(0.07));
}

export function tableRow(copy: TableCopy, storyBegins: number, random: Random): TableRow {
  const { slot, table, twist, read, start, end } = copy;
  const skipped = Math.floor(read * 0.06 * random.noise(0.4));
  const copied = read - skipped;
  return {
    jobid: slot.id,
    tablename: table.name,
    starttime: stamp(start),
    endtime: stamp(end),
    starttimestamp: stamp(slot.previousStart - SETTLING_TIME),
    endtimestamp: stamp(slot.start - SETTLING_TIME - Math.round(random.next() * Math.min(HOUR / read, 20 * MINUTE))),
    nread: read,
    ncopied: copied,
    nskipped: skipped,
    ndeleted: random.round(read * 0.008 * random.noise(0.5)) + (twist.extraDeleted ?? 0),
    nimagescopied: table.hasFiles ? copied : 0,
    nimagesread: table.hasFiles ? read : 0,
    nfieldhistory: twist.fieldChanges?.count ?? 0,
    narchived: table.hasSnapshots ? Math.floor(copied * 0.7) : 0,
    nperminute: Math.round((read * MINUTE) / (end - start)),
    elapsedtime: (end - start) / SECOND,
    startsize: sizeAfter(table, slot.previousStart - storyBegins),
    endsize: sizeAfter(table, slot.start - storyBegins),
  };
}

function sizeAfter(table: TableProfile, age: number): number {
  const bytesPerDay = 24 * table.perHour * (table.hasFiles ? NEW_BYTES_PER_FILE : NEW_BYTES_PER_RECORD);
  const bytes = table.megabytes * 2 ** 20 + (bytesPerDay * Math.max(age, 0)) / DAY;
  return Math.ceil(bytes / PAGE_BYTES) * PAGE_BYTES;
}
