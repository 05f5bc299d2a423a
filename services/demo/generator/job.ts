import { sumBy } from "es-toolkit/math";
import { SECOND } from "@/lib/time/duration";
import { type Entry, type Row, stamp } from "./entry";
import { fieldChange } from "./field-changes";
import { cycle, Random } from "./random";
import type { Config, JobPlot, Slot, Story, TableProfile } from "./story";
import { recordsWaiting, type TableCopy, type TableRow, tableRow, timeToCopy } from "./table-copy";

const TIME_TO_CONNECT = 4 * SECOND;
const TIME_TO_GIVE_UP = 2 * SECOND;
const TIME_TO_CLOSE = SECOND;
const FIXED_API_CALLS = 6;
const RECORDS_PER_API_CALL = 1000;

export interface Job {
  /** When the job last writes anything. */
  lastWrite: number;
  /** Everything but the job's own row. */
  entries: Entry[];
  rowAt: (now: number) => Row;
}

export function playJob(story: Story, slot: Slot<Config>): Job {
  const random = new Random(story.seed, slot.id);
  const plot = story.plotJob(slot, random);
  const copies = shareAmongThreads(slot, plot, random);
  const end = Math.max(slot.start + TIME_TO_CONNECT, ...copies.map((copy) => copy.end)) + TIME_TO_CLOSE;
  const lastWrite = slot.start + (end - slot.start) * (plot.killedAfter ?? 1);
  const processId = random.integer(2000, 64_000);

  const tables = copies
    .filter((copy) => !copy.twist.abandoned)
    .map((copy) => ({ table: "copyforcejobtable" as const, at: copy.end, row: tableRow(copy, story.begins, random) }));
  const exceptions = exceptionsOf(copies, random);
  const others = copies.flatMap((copy) => [...statementsOf(copy, random), ...fieldChangesOf(copy, random)]);

  function rowAt(now: number): Row {
    const upTo = Math.min(now, lastWrite);
    const done = tables.filter((entry) => entry.at <= upTo);
    const finished = upTo >= end;
    const lastEnd = finished ? end : Math.max(...done.map((entry) => entry.at));
    return {
      jobid: slot.id,
      starttime: stamp(slot.start),
      endtime: Number.isFinite(lastEnd) ? stamp(lastEnd) : null,
      ...totalsOf(done.map((entry) => entry.row)),
      nexceptions: exceptions.filter((entry) => entry.at <= upTo).length,
      configfilename: slot.owner.name === null ? null : `${slot.owner.name}.copyStorm`,
      configfiledir: slot.owner.name === null ? null : `/opt/capstorm/configs/${slot.owner.name}`,
      copystormversion: plot.version,
      copystormdir: `/opt/capstorm/CopyStorm-${plot.version}`,
      elapsedtime: finished ? (end - slot.start) / SECOND : null,
      processid: processId,
    };
  }

  return { lastWrite, rowAt, entries: [...tables, ...exceptions, ...others].filter((entry) => entry.at <= lastWrite) };
}

/** Each table goes to the thread that is free first, so tables overlap as they do in CopyStorm. */
function shareAmongThreads(slot: Slot<Config>, plot: JobPlot, random: Random): TableCopy[] {
  const freeAt = Array.from({ length: slot.owner.threads }, () => slot.start + TIME_TO_CONNECT);
  const leastRead = slot.owner.tablesPerJob ? 1 : 0;
  const copies: TableCopy[] = [];
  for (const [position, table] of activeTables(slot).entries()) {
    const twist = plot.twist(table, position);
    const isEventful = twist.faults?.length || twist.statement || twist.fieldChanges?.count || twist.extraDeleted;
    const read = Math.max(recordsWaiting(slot, table, random), isEventful ? 1 : leastRead);
    if (read === 0) continue;
    const thread = freeAt.indexOf(Math.min(...freeAt));
    const start = cycle(freeAt, thread) + random.integer(20, 400);
    const end = start + (twist.abandoned ? TIME_TO_GIVE_UP : timeToCopy(table, read, twist, random));
    freeAt[thread] = end;
    copies.push({ slot, table, twist, read, start, end });
  }
  return copies;
}

/** With a fixed number a job, half are always the same and the rest take turns. */
function activeTables({ owner: { tables, tablesPerJob }, run }: Slot<Config>): TableProfile[] {
  if (!tablesPerJob) return tables;
  const regulars = tables.slice(0, tablesPerJob / 2);
  const rest = tables.slice(regulars.length);
  return [...regulars, ...regulars.map((_, position) => cycle(rest, run * regulars.length + position))];
}

function exceptionsOf(copies: TableCopy[], random: Random): Entry[] {
  return copies
    .flatMap((copy) =>
      (copy.twist.faults ?? []).map((fault) => ({ copy, fault, at: random.integer(copy.start, copy.end) })),
    )
    .sort((one, other) => one.at - other.at)
    .map(({ copy, fault, at }, order) => ({
      table: "copyforcejobexception",
      at,
      row: {
        jobid: copy.slot.id,
        exceptionid: String(order),
        tablename: copy.table.name,
        ...fault(copy.table.name, random),
        exceptiontime: stamp(at),
      },
    }));
}

function statementsOf({ table, twist: { statement }, start }: TableCopy, random: Random): Entry[] {
  if (!statement) return [];
  const traceback = statement.fault?.(table.name, random).traceback ?? null;
  const row = { tablename: table.name, command: statement.command, traceback, applydate: stamp(start) };
  return [{ table: "copyforceddllog", at: start, row }];
}

function fieldChangesOf({ table, twist: { fieldChanges, abandoned }, end }: TableCopy, random: Random): Entry[] {
  if (!fieldChanges || abandoned) return [];
  const { first, count } = fieldChanges;
  return Array.from({ length: count }, (_, index) => fieldChange(table.name, first + index, end, random));
}

function totalsOf(rows: TableRow[]): Row {
  const sum = (figure: (row: TableRow) => number): number => sumBy(rows, figure);
  return {
    ncopied: sum((row) => row.ncopied),
    nimagescopied: sum((row) => row.nimagescopied),
    nimagesread: sum((row) => row.nimagesread),
    ndeleted: sum((row) => row.ndeleted),
    nfieldhistory: sum((row) => row.nfieldhistory),
    narchived: sum((row) => row.narchived),
    ntransactions: FIXED_API_CALLS + sum((row) => 1 + Math.ceil(row.nread / RECORDS_PER_API_CALL) + row.nimagesread),
  };
}
