import { type SQL, sql } from "drizzle-orm";
import { chunk } from "es-toolkit/array";
import { hullOf, inBlocks } from "@/db/block-range";
import { windowsOf } from "./blocks";
import type { PurgeTable } from "./purge-table";
import { type Hour, hourOf, inHours, joinHours } from "./sweep";
import type { Target } from "./target";
import { readTarget } from "./transaction";

/** The addresses of this many batches are found in one pass, and held in memory. */
const BATCHES_PER_PASS = 50;

/**
 * Whole hours or, where one hour is too much, those of its rows that hash to one part. Either way identical rows
 * share a slice, which lets an undo tell how many copies of a row are missing.
 */
interface Slice extends Hour {
  lastHour: number;
  part: number;
  parts: number;
}

interface SweepBatch {
  hours: [first: number, last: number];
  where: SQL;
}

/** Cuts a sweep into batches of about that many bytes, each of which goes straight to its rows by their addresses. */
export async function* sweepBatches(
  target: Target,
  table: PurgeTable,
  { where, hours, batchBytes }: { where: SQL; hours: Hour[]; batchBytes: number },
): AsyncGenerator<SweepBatch> {
  for (const pass of chunk(sliceHours(hours, batchBytes), BATCHES_PER_PASS)) {
    const addresses = await locate(target, table, where, pass);
    for (const { hour, lastHour, part, parts } of pass) {
      const found = addresses.get(`${hour} ${part}`);
      if (!found) continue;
      // Partitions repeat addresses, and a freed address is used again, so the conditions still apply.
      const inSlice = sql`${inHours(table, [hour, lastHour])} and ${partOf(table, sql`${parts}::integer`)} = ${part}`;
      yield {
        hours: [hour, lastHour],
        where: sql`ctid = any(${`{${found.join()}}`}::tid[]) and ${inSlice} and ${where}`,
      };
    }
  }
}

function sliceHours(hours: Hour[], batchBytes: number): Slice[] {
  const slices: Slice[] = [];
  for (const hour of hours) {
    const last = slices.at(-1);
    if (last && last.bytes + hour.bytes <= batchBytes) {
      Object.assign(last, joinHours(last, hour), { lastHour: hour.hour });
      continue;
    }
    const parts = Math.min(hour.rows, Math.ceil(hour.bytes / batchBytes));
    for (let part = 0; part < parts; part += 1) slices.push({ ...hour, lastHour: hour.hour, part, parts });
  }
  return slices;
}

function partOf({ name }: PurgeTable, parts: SQL): SQL {
  return sql`case when ${parts} = 1 then 0 else abs(hashtext((${sql.identifier(name)}.*)::text) % ${parts}) end`;
}

/** The rows' addresses, by their slice's first hour and part. */
async function locate(target: Target, table: PurgeTable, where: SQL, slices: Slice[]): Promise<Map<string, string[]>> {
  const partsByHour = new Map(slices.map(({ hour, parts }) => [hour, parts]));
  const firstHours = sql`${`{${[...partsByHour.keys()]}}`}::float8[]`;
  const index = sql`width_bucket(dated.hour, ${firstHours})`;
  const parts = sql`(${`{${[...partsByHour.values()]}}`}::integer[])[${index}]`;
  const [firstHour, lastHour] = [Math.min(...partsByHour.keys()), Math.max(...slices.map((slice) => slice.lastHour))];
  const wanted = slices.map(({ hour, part }) => `${hour} ${part}`);

  const addresses = new Map<string, string[]>();
  for (const window of windowsOf(hullOf(slices))) {
    // OFFSET has each row's hour worked out once, and keeps the rest of the row out of the sort.
    const found = await readTarget(target, (tx) =>
      tx.execute<{ slice: string; addresses: string }>(sql`
        select * from (
          select concat(hour, ' ', part) as slice, btrim(array_agg(address)::text, '{}') as addresses from (
            select (${firstHours})[${index}] as hour, ${partOf(table, parts)} as part, ctid as address
            from ${table.relation}, lateral (select ${hourOf(table)} as hour offset 0) as dated
            where ${inBlocks(window)} and ${where} and dated.hour between ${firstHour}::float8 and ${lastHour}::float8
            offset 0
          ) as located group by hour, part
        ) as slices where slice in ${wanted}`),
    );
    for (const row of found) addresses.set(row.slice, [...(addresses.get(row.slice) ?? []), row.addresses]);
  }
  return addresses;
}
