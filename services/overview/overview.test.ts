import { describe, expect, test } from "vitest";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { listExceptions } from "@/db/queries/exceptions/list-exceptions";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { seal } from "@/lib/sealed";
import { DAY, HOUR } from "@/lib/time/duration";
import { resolveRange } from "@/lib/time/time-range";
import { storeRecords } from "@/services/collection/store-records";
import { setSchedule } from "@/services/configs/set-schedule";
import { setWatch } from "@/services/configs/set-watch";
import { indexSource } from "@/services/indexer/index-source";
import { addCollectedSource, jobRecord } from "@/testing/collected-source";
import { insertRandomJobs } from "@/testing/random-jobs";
import { insertRegularJobs } from "@/testing/regular-jobs";
import { ADMIN, addCopyStormSource, NEVER, setUpStore, VIEWER } from "@/testing/store";
import { metricsOf } from "./metrics";
import { overviewOf, readTrend } from "./overview";
import { readHealth } from "./source-health";

setUpStore({ env: { STORMLOG_TIME_ZONE: "Asia/Tokyo" } });

const overview = async ({ name }) => overviewOf(await readHealth(VIEWER, [name]));
const states = async (source) => (await overview(source)).configs.map(({ config, state }) => `${config} ${state}`);

test("a source without jobs says so", async () => {
  const { source } = await addCopyStormSource();
  expect((await overview(source)).verdict).toEqual({ level: "ok", text: "No job has been logged yet." });
});

test.each([
  ["scribe", "No execution has been logged yet."],
  ["pega", "No run has been logged yet."],
] as const)("a lone %s source is described in its own words", async (kind, text) => {
  const source = await addCollectedSource(kind, kind, { reads: "files" });
  expect((await overview(source)).verdict.text).toBe(text);
});

test("each config has a state of its own, before and after indexing, and a new job shows at once", async () => {
  const { source, sql, index } = await addCopyStormSource();
  await insertRegularJobs(sql, "long-gone", { lastAgo: "200 days" });
  await insertRegularJobs(sql, "stopped", { lastAgo: "5 hours" });
  await insertRegularJobs(sql, null, { count: 3, lastAgo: "3 days" });
  await insertRegularJobs(sql, "stopped", { directory: "/another" });
  const expected = ["long-gone overdue", "stopped overdue", "stopped ok", "null learning"];
  expect(await states(source)).toEqual(expected);
  await index();
  expect(await states(source)).toEqual(expected);
  expect((await overview(source)).verdict.text).toBe("2 problems need attention. 2 of 4 configs are overdue.");

  await insertRegularJobs(sql, "stopped", { count: 1 });
  expect(await states(source)).toEqual(["long-gone overdue", "stopped ok", "stopped ok", "null learning"]);
});

test("last jobs, last clean jobs, totals and trends equal plain SQL", async () => {
  const { source, sql, index } = await addCopyStormSource();
  await insertRandomJobs(sql, { count: 2500, days: 100 });
  await sql`update copyforcejob set nexceptions = 1 where configfilename = 'sales' and jobid > 200`;
  await index();
  const health = await readHealth(VIEWER, [source.name]);

  const lastJobs = await sql`
    select configfilename as config, max(jobid) as last,
      max(jobid) filter (where elapsedtime is not null and nexceptions = 0) as clean
    from copyforcejob group by configfiledir, configfilename order by 2`;
  const shown = health[0].configs.map(({ config, runs, lastCleanJob }) => ({
    config,
    last: runs[0].id,
    clean: lastCleanJob.id,
  }));
  expect(shown.sort((a, b) => a.last - b.last)).toEqual([...lastJobs]);

  const figuresOf = async ({ from, to }) => {
    const [figures] = await sql`
      select count(*)::int as jobs, sum(ncopied)::int as copied, sum(nexceptions)::int as "exceptionCount", sum(ntransactions)::int as "apiCalls"
      from copyforcejob
      where (${from?.toISOString() ?? null}::text is null or starttime >= ${from?.toISOString() ?? null}::text::timestamp)
        and (${to?.toISOString() ?? null}::text is null or starttime < ${to?.toISOString() ?? null}::text::timestamp)`;
    return figures;
  };
  for (const from of ["all", "now-30d", "now-5h"]) {
    const range = resolveRange({ from });
    const { totals, trend } = await readTrend(health, range);
    expect(totals).toMatchObject(await figuresOf(range));
    for (const bucket of trend) expect(bucket).toMatchObject(await figuresOf(bucket));
  }
});

test("exceptions outside any run count at their own time, as in the list of exceptions", async () => {
  const now = Date.now();
  const ago = (days: number) => new Date(now - days * DAY);
  const failure = (days: number, jobRef?: string) =>
    ({ type: "exception", key: `${days}`, jobRef, at: ago(days), message: "Lost" }) as const;
  const mixed = await addCollectedSource("pega", "mixed", { reads: "files" });
  const runless = await addCollectedSource("pega", "runless", { reads: "files" });
  const run = jobRecord("run", { status: "exceptions", startedAt: ago(3), endedAt: ago(3) });
  await storeRecords(mixed, [run, failure(3, "run"), failure(3.0001), failure(12), failure(400)], NEVER);
  await storeRecords(runless, [failure(5), failure(50)], NEVER);
  await indexSource(mixed, {}, NEVER);

  const visitor = { kind: "visitor", sourceIds: [mixed.id], seesText: false } as const;
  for (const [reader, source, span, daysAgo] of [
    [VIEWER, ["mixed"], { from: "now-30d" }, [3, 3.0001, 12]],
    [VIEWER, ["mixed"], { from: "now-30d", to: "now-10d" }, [12]],
    [VIEWER, ["runless"], {}, [5, 50]],
    [VIEWER, ["mixed", "runless"], {}, [3, 3.0001, 5, 12, 50, 400]],
    [visitor, undefined, {}, [3, 3.0001, 12, 400]],
  ]) {
    const { totals, trend } = await readTrend(await readHealth(reader, source), resolveRange(span));
    const listed = await listExceptions(reader, exceptionFiltersSchema.parse({ source, ...span }));
    expect([totals.exceptionCount, listed.items.length]).toEqual([daysAgo.length, daysAgo.length]);
    expect(totals.byStatus).toEqual(daysAgo.includes(3) ? { exceptions: 1 } : {});
    expect(totals.jobs).toBe(daysAgo.includes(3) ? 1 : 0);
    for (const { from, to, exceptionCount } of trend)
      expect(exceptionCount ?? 0).toBe(daysAgo.map(ago).filter((at) => at >= from && at < to).length);
  }
});

test("a source that is down is a finding, and hides no other", async () => {
  const { source, sql, url } = await addCopyStormSource();
  await insertRegularJobs(sql, "sales");
  const sealedSecrets = seal({ url: `${url}_gone` });
  await store().insert(sources).values({ name: "down", kind: "copystorm", origin: "settings", sealedSecrets });
  const health = await readHealth(VIEWER, [source.name, "down"]);

  expect(overviewOf(health)).toMatchObject({
    attention: [{ title: "down is unreachable", detail: "The server has no database of that name." }],
    configs: [{ config: "sales", state: "ok" }],
  });
  expect((await readTrend(health, resolveRange({}))).totals.jobs).toBe(100);
  expect(metricsOf(health)).toContain('stormlog_source_up{source="down"} 0');
});

test("metrics give the last finished job's figures, whatever the config is called", async () => {
  const { source, sql } = await addCopyStormSource();
  await insertRegularJobs(sql, 'a\\b"c\nd');
  await sql`update copyforcejob set elapsedtime = null where jobid = 100`;
  await sql`update copyforcejob set nexceptions = 4, ncopied = null, endtime = date_trunc('second', endtime) where jobid = 99`;
  const [{ ended }] = await sql`select extract(epoch from endtime)::float8 as ended from copyforcejob where jobid = 99`;
  const metrics = metricsOf(await readHealth(VIEWER, [source.name])).replace(/,config_id="\w+"/g, "");

  const labels = String.raw`{source="${source.name}",config="a\\b\"c\nd"}`;
  expect(metrics).toContain(`stormlog_config_last_success_timestamp_seconds${labels} ${ended}\n`);
  expect(metrics).toContain(`stormlog_config_last_duration_seconds${labels} 60\n`);
  expect(metrics).toContain(`stormlog_config_last_exceptions${labels} 4\n`);
  expect(metrics).not.toContain("stormlog_config_last_records{");
});

describe("an admin's word on a config", () => {
  async function silentConfig() {
    const { source, sql } = await addCopyStormSource();
    await insertRegularJobs(sql, "sales", { lastAgo: "5 hours" });
    const [{ configId }] = (await overview(source)).configs;
    return { source, sql, config: { source: source.name, configId } };
  }

  test("a cron schedule and grace time replace the learned rhythm, until they are cleared", async () => {
    const { source, config } = await silentConfig();
    await setSchedule(ADMIN, { ...config, cron: "0 * * * *", timeZone: "Europe/Berlin", grace: "6h" });
    const [sales] = (await overview(source)).configs;
    expect(sales.state).toBe("ok");
    expect(sales.overdueAfter - sales.nextExpectedAt).toBe(6 * HOUR);

    await setSchedule(ADMIN, config);
    expect(await states(source)).toEqual(["sales overdue"]);
  });

  test("pausing lasts until it is resumed, and retiring until the config runs again", async () => {
    const { source, sql, config } = await silentConfig();
    await setWatch(ADMIN, { ...config, watch: "retired" });
    expect(await overview(source)).toMatchObject({ attention: [], configs: [{ state: "retired" }] });
    await insertRegularJobs(sql, "sales", { count: 1, lastAgo: "-1 second" });
    expect(await states(source)).toEqual(["sales ok"]);

    await setWatch(ADMIN, { ...config, watch: "paused" });
    await insertRegularJobs(sql, "sales", { count: 1, lastAgo: "-2 minutes" });
    expect(await states(source)).toEqual(["sales paused"]);
  });

  test("bad input and viewers are refused with the reason", async () => {
    const { config } = await silentConfig();
    for (const cron of ["often", "61 * * * *", "* * * * * *", "0 0 30 2 *", "2030-01-01T00:00:00"]) {
      await expect(setSchedule(ADMIN, { ...config, cron })).rejects.toThrow(/^cron: /);
    }
    await expect(setSchedule(ADMIN, { ...config, cron: "0 * * * *", grace: "30" })).rejects.toThrow(/^grace:/);
    await expect(setWatch(ADMIN, { ...config, configId: "none", watch: "paused" })).rejects.toThrow(/no such config/);
    await expect(setWatch(VIEWER, { ...config, watch: "paused" })).rejects.toThrow(/Only an admin/);
  });
});
