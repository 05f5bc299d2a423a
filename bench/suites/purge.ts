import assert from "node:assert";
import { one } from "@/bench/cases/draws";
import { peakDuring } from "@/bench/harness/memory";
import { perSecond, type Result } from "@/bench/harness/result";
import type { Site } from "@/bench/harness/site";

const SAMPLE_EVERY_MS = 50;

async function countRows({ sql }: Site): Promise<number> {
  const { rows } = await one(sql`select ((select count(*) from copyforcejob) + (select count(*) from copyforcejobtable)
    + (select count(*) from copyforcejobexception) + (select count(*) from copyforcemedicjob)
    + (select count(*) from copyforcemedicjobexception) + (select count(*) from copyforcefieldhistory)
    + (select count(*) from copyforceddllog))::float8 as rows`);
  return rows;
}

async function longestWriteMs({ sql }: Site): Promise<number> {
  const { ms } = await one(sql`select coalesce(max(date_part('epoch', clock_timestamp() - xact_start)), 0) * 1000 as ms
    from pg_stat_activity where datname = current_database() and application_name = 'stormlog' and backend_xid is not null`);
  return ms;
}

/** The age past which a third of the jobs lie. */
export async function ageOfOldestThird({ sql }: Site): Promise<string> {
  const { hours } = await one(
    sql`select (date_part('epoch', now() - min(starttime)) / 3600 * 2 / 3)::int as hours from copyforcejob`,
  );
  return `${hours}h`;
}

async function timePurge(site: Site, name: string, options: string[]): Promise<{ id: string; result: Result }> {
  const before = await countRows(site);
  const purge = site.run(["purge", "--older-than", await ageOfOldestThird(site), "--yes", "--json", ...options]);
  const longest = await peakDuring(purge, SAMPLE_EVERY_MS, () => longestWriteMs(site));
  const { ms, stdout, peakMiB } = await purge;
  const { id, rows } = JSON.parse(stdout) as { id: string; rows: Record<string, number> };
  const deleted = before - (await countRows(site));
  assert.equal(
    Object.values(rows).reduce((a, b) => a + b),
    deleted,
  );
  const note = `${deleted} rows, ${perSecond(deleted, ms, "rows")}, longest transaction ${Math.round(longest)} ms, ${peakMiB} MiB`;
  return { id, result: { name, ms, note } };
}

/** The whole command each time, from its start to its exit. */
export function timePurgeAndUndo(original: Site): Promise<Result[]> {
  return original.onCopy(async (site) => {
    await site.run(["sync"]);
    const before = await countRows(site);
    const preview = await site.run(["purge", "--older-than", await ageOfOldestThird(site)]);
    const purge = await timePurge(site, "stormlog purge, the oldest third", []);
    const undo = await site.run(["restore", purge.id]);
    assert.equal(await countRows(site), before);
    const keyless = await timePurge(site, "stormlog purge, with the keyless tables", [
      "--include",
      "ddl,field-history",
    ]);
    return [
      { name: "stormlog purge, preview", ms: preview.ms },
      purge.result,
      { name: "stormlog restore", ms: undo.ms, note: `${undo.peakMiB} MiB` },
      keyless.result,
    ];
  });
}
