import { expect, test } from "vitest";
import { addCopyStormSource, setUpStore } from "@/testing/store";
import { openTarget } from "./open-target";
import { readTableSizes } from "./table-sizes";

setUpStore();

test("a large table is estimated, and counted once a purge has made it small", async () => {
  const { source, sql } = await addCopyStormSource({ name: "sized" });
  const sizeOfJobs = async () => (await readTableSizes(await openTarget(source, "read")))[0];
  await sql`insert into copyforcejob (jobid, starttime)
    select n, timestamp '2026-01-01' + n * interval '1 minute' from generate_series(1, 100000) as n`;
  await sql`analyze copyforcejob`;

  const large = await sizeOfJobs();
  expect(large).toMatchObject({ table: "CopyForceJob", isEstimate: true });
  expect(Math.abs(large.rows - 100_000)).toBeLessThan(25_000);

  await sql`delete from copyforcejob where jobid < 98000`;
  const [{ oldest }] = await sql`select min(starttime)::text as oldest from copyforcejob`;
  expect(await sizeOfJobs()).toMatchObject({ rows: 2001, oldest: new Date(`${oldest}Z`), isEstimate: false });
});

test("a huge table that a purge has left nearly empty is still only sampled", async () => {
  const { source, sql } = await addCopyStormSource({ name: "hollow" });
  await sql`insert into copyforcejob (jobid) select generate_series(1, 100)`;
  await sql`analyze copyforcejob`;
  const target = await openTarget(source, "read");
  const tables = target.tables.map((table) => ({ ...table, diskBytes: 20e9 }));
  expect((await readTableSizes({ ...target, tables }))[0].isEstimate).toBe(true);
});
