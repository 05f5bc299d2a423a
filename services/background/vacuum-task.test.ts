import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { disconnectAll } from "@/db/connection";
import { store } from "@/db/store";
import { setUpStore } from "@/testing/store";
import { vacuumTask } from "./vacuum-task";

setUpStore({ embedded: true });

async function afterVacuum() {
  await store().execute(sql`select pg_stat_force_next_flush()`);
  await vacuumTask.run(new AbortController().signal);
  const [table] = await store().execute(sql`
    select reltuples::integer as rows, pg_stat_get_vacuum_count(oid)::integer as vacuums
    from pg_class where oid = 'stormlog.collected_job_ids'::regclass`);
  return table;
}

it("vacuums a table that was filled before a restart or has changed since, and no other", async () => {
  await store().execute(
    sql`insert into stormlog.collected_job_ids (source_id, ref) select 1, n from generate_series(1, 5000) as n`,
  );
  await disconnectAll();
  expect(await afterVacuum()).toEqual({ rows: 5000, vacuums: 1 });

  await disconnectAll();
  await store().execute(sql`delete from stormlog.collected_job_ids where ref::integer <= 100`);
  expect(await afterVacuum()).toEqual({ rows: 5000, vacuums: 0 });

  await store().execute(sql`delete from stormlog.collected_job_ids where ref::integer <= 2000`);
  expect(await afterVacuum()).toEqual({ rows: 3000, vacuums: 1 });
});
