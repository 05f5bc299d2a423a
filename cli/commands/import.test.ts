import { writeFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { countJobs } from "@/db/queries/jobs/count-jobs";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { listSources } from "@/db/queries/sources";
import { collectedJobs } from "@/db/schema/collected";
import { leases } from "@/db/schema/leases";
import { store } from "@/db/store";
import { MINUTE } from "@/lib/time/duration";
import { runStormlog, spawnStormlog } from "@/testing/command";
import { ADMIN, setUpStore } from "@/testing/store";

// The harder case: every command shares the one connection that this process holds.
setUpStore({ embedded: true });

const HEADER = "solution_id,start,result,records_processed";

function rows(count: number, processed = 1) {
  const start = (index: number) => new Date(Date.UTC(2024, 0, 1) + index * MINUTE).toISOString();
  return Array.from(
    { length: count },
    (_, index) => `${"s".repeat(200)},${start(index)},CompletedSuccessfully,${processed}`,
  );
}

function importOf(lines: string[], source: string, kind = "scribe") {
  const file = path.join(process.env.STORMLOG_DATA_DIR ?? "", `${source}.csv`);
  writeFileSync(file, lines.join("\r\n"));
  return ["import", kind, file, "--source", source];
}

const jobsOf = async (source: string) => (await listJobs(ADMIN, jobFiltersSchema.parse({ source }))).items;

test("it makes the source, counts what it added, updated and rejected, and adds nothing twice", async () => {
  const lines = [HEADER, ...rows(3), "s,yesterday,FatalError,0"];
  const first = await runStormlog(importOf(lines, "counted"));
  expect(first).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Line 5: .*yesterday.*\nAdded 3 jobs. Updated 0 rows. Rejected 1 row.\n$/),
  });
  expect((await runStormlog(importOf(lines, "counted"))).stdout).toContain("Added 0 rows. Updated 0 rows.");
  expect((await runStormlog(importOf([HEADER, ...rows(2, 9)], "counted"))).stdout).toContain(
    "Added 0 rows. Updated 2 jobs.",
  );
  expect(await jobsOf("counted")).toMatchObject([{ copied: 1 }, { copied: 9 }, { copied: 9 }]);

  const mixed = await runStormlog(importOf(lines, "counted", "pega"));
  expect(mixed).toMatchObject({ code: 1, stderr: expect.stringContaining("is not for Pega archival") });
});

test("a file that is refused, even far down, leaves neither rows nor a source", async () => {
  const stored = await store().$count(collectedJobs);
  const ambiguous = importOf([HEADER, ...rows(2500), "s,01/02/2024 10:00,FatalError,0"], "refused");
  expect(await runStormlog(ambiguous)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Line 2502: .*01\/02\/2024.*--date-order/s),
  });
  const wrongKind = await runStormlog(importOf([HEADER, ...rows(1)], "refused", "foresight"));
  expect(wrongKind).toMatchObject({ code: 1, stderr: expect.stringContaining("This is not a Foresight ETL log") });
  expect((await listSources(ADMIN)).map(({ name }) => name)).not.toContain("refused");
  expect(await store().$count(collectedJobs)).toBe(stored);

  await runStormlog([
    ...importOf([HEADER, "s,01/02/2024 10:00,FatalError,0"], "told"),
    "--date-order",
    "day-first",
    "--time-zone",
    "Asia/Tokyo",
  ]);
  expect(await jobsOf("told")).toMatchObject([{ startedAt: new Date("2024-02-01T01:00Z") }]);
});

test("a killed import shows nothing, and the next one takes its rows back", async () => {
  await runStormlog(importOf([HEADER, ...rows(2)], "killed"));
  const before = await jobsOf("killed");
  const { child, finished } = spawnStormlog(importOf([HEADER, ...rows(30_000, 9)], "killed"));

  // While this transaction has the connection, the import can't go on.
  const killOnceBegun = () =>
    store().transaction(async (tx) => (await tx.$count(collectedJobs, sql`copied = 9`)) > 100 && child.kill("SIGKILL"));
  await expect.poll(killOnceBegun, { timeout: 100_000, interval: 1 }).toBe(true);
  await finished;
  expect(await jobsOf("killed")).toEqual(before);

  // Spares the wait for the dead process's lease to run out.
  await store().delete(leases);
  expect((await runStormlog(importOf([HEADER, ...rows(3)], "killed"))).stdout).toContain(
    "Added 1 job. Updated 0 rows.",
  );
  expect((await countJobs(ADMIN, jobFiltersSchema.parse({ source: "killed" }))).total).toBe(3);
  expect(await store().$count(collectedJobs, sql`copied = 9`)).toBeLessThan(100);
});
