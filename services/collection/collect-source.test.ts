import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { readCollection, readFailingCollections } from "@/db/queries/collections";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { findSource } from "@/db/queries/sources";
import { store } from "@/db/store";
import { HOUR } from "@/lib/time/duration";
import { addSource } from "@/services/sources/add-source";
import { editSource } from "@/services/sources/edit-source";
import { removeSource } from "@/services/sources/remove-source";
import { runStormlog } from "@/testing/command";
import { createDatabase } from "@/testing/database";
import { type StandInRun, startScribe } from "@/testing/stand-ins/scribe";
import { ADMIN, NEVER, setUpStore } from "@/testing/store";
import { collectNow } from "./collect-now";
import { collectSource } from "./collect-source";
import { collectionTask } from "./collection-task";

setUpStore();

const NOW = Date.now();
const hoursAgo = (hours: number) => new Date(NOW - hours * HOUR).toISOString();
const run = (id: number): StandInRun => ({
  id,
  start: hoursAgo(10 - id),
  stop: hoursAgo(9.5 - id),
  result: "CompletedSuccessfully",
});
const jobsOf = async (source: string) => (await listJobs(ADMIN, jobFiltersSchema.parse({ source }))).items;

async function add(form: { name: string } & Record<string, string>) {
  await addSource(ADMIN, form);
  onTestFinished(() => removeSource(ADMIN, { name: form.name, confirmation: form.name }));
  return findSource(ADMIN, form.name);
}

async function scribeSource(name: string, history: StandInRun[], otherHistory: StandInRun[] = []) {
  const solutions = [
    { id: "aaaa-1", name: "Contacts", history },
    { id: "bbbb-2", name: "Invoices", history: otherHistory },
  ];
  const scribe = await startScribe([{ id: 1, name: "Sales", solutions }]);
  onTestFinished(scribe.close);
  return { scribe, source: await add({ name, kind: "scribe", intervalMinutes: "60", ...scribe.settings }) };
}

test("a repeat with nothing new writes no log row, and a run whose result changes is updated", async () => {
  const history = [run(1), { id: 2, start: hoursAgo(8), result: "InProgress" }];
  const { source } = await scribeSource("repeat", history);
  const versions = () =>
    store().execute(sql`select ctid::text, xmin::text from stormlog.collected_jobs where source_id = ${source.id}`);
  await collectSource(source, NEVER);
  const written = await versions();
  await collectSource(source, NEVER);
  expect([...(await versions())]).toEqual([...written]);
  expect(await jobsOf("repeat")).toMatchObject([{ status: "running" }, { status: "ok" }]);

  history[1] = { ...run(2), result: "FatalError" };
  await collectSource(source, NEVER);
  expect(await jobsOf("repeat")).toMatchObject([{ status: "failed", statusWord: "FatalError" }, { status: "ok" }]);
  expect(await versions()).toHaveLength(2);
});

test("a failure keeps what came before it and is reported until a collection succeeds", async () => {
  const { scribe, source } = await scribeSource("failing", [run(1)], [run(2)]);
  scribe.fail(/bbbb-2/, { status: 401 }, 2);
  await expect(collectSource(source, NEVER)).rejects.toThrow(/Scribe/);
  const [failure] = await readFailingCollections([source.id]);
  expect(failure).toMatchObject({ error: expect.stringContaining("Scribe"), succeededAt: null });
  expect(await jobsOf("failing")).toMatchObject([{ config: "Contacts" }]);

  const synced = await runStormlog(["sync", "--source", "failing"]);
  expect(synced).toMatchObject({ code: 1, stderr: `failing: ${failure.error}\n` });
  expect(await readFailingCollections([source.id])).toEqual([failure]);

  expect(await runStormlog(["sync", "--source", "failing"])).toMatchObject({
    code: 0,
    stdout: "failing: up to date\n",
  });
  expect(await readFailingCollections([source.id])).toEqual([]);
  expect(await jobsOf("failing")).toHaveLength(2);
});

test("the background task collects a new source, then only when it is due or asked for", async () => {
  const history = [run(1)];
  const { source } = await scribeSource("scheduled", history);
  await collectionTask.run(NEVER);
  const collection = await readCollection(source.id);
  expect(Number(collection?.nextAt) - Number(collection?.endedAt)).toBe(HOUR);

  history.push(run(2));
  await collectionTask.run(NEVER);
  expect(await jobsOf("scheduled")).toHaveLength(1);
  await collectNow(ADMIN, { name: "scheduled" });
  await collectionTask.run(NEVER);
  expect(await jobsOf("scheduled")).toHaveLength(2);
});

test("runs are worked out across collections, and again when the wording or the zone is changed", async () => {
  const foresight = await createDatabase();
  onTestFinished(foresight.drop);
  await foresight.sql.unsafe(`create table etl_log (stamp timestamp, op text, obj_id text);
    insert into etl_log values ('2024-01-01 10:00', 'Start', 'A'), ('2024-03-01 10:00', 'Start', 'B')`);
  const form = { name: "etl", kind: "foresight", reads: "table", databaseUrl: foresight.url, table: "etl_log" };
  await collectSource(await add(form), NEVER);
  await foresight.sql`insert into etl_log values ('2024-03-01 10:05', 'Done', 'B')`;
  await collectionAfter({});
  expect(await jobsOf("etl")).toMatchObject([{ config: "B", status: "interrupted" }, { config: "A" }]);

  await collectionAfter({ endWords: "done", timeZone: "Asia/Tokyo" });
  expect(await jobsOf("etl")).toMatchObject([
    { config: "B", status: "ok", seconds: 300 },
    { config: "A", status: "interrupted", startedAt: new Date("2024-01-01T01:00Z") },
  ]);

  async function collectionAfter(changes: object) {
    await editSource(ADMIN, { ...form, ...changes });
    await collectSource(await findSource(ADMIN, "etl"), NEVER);
  }
});
