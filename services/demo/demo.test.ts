import { expect, test } from "vitest";
import { connect } from "@/db/connection";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { listSources } from "@/db/queries/sources";
import { auditEvents } from "@/db/schema/audit";
import { store } from "@/db/store";
import { ADMIN, NEVER, setUpStore, VIEWER } from "@/testing/store";
import { addDemo } from "./add-demo";
import { demoTask } from "./demo-task";
import { offerDemo } from "./offer-demo";
import { removeDemo } from "./remove-demo";

setUpStore();

const sourceNames = async () => (await listSources(ADMIN)).map(({ name }) => name);
const demoSql = () => connect("demo", { embedded: "demo" }).$client;

test("the first start makes the demo once, in a database of its own", async () => {
  await Promise.all([offerDemo(), offerDemo()]);
  expect(await sourceNames()).toEqual(["demo"]);
  const { items } = await listJobs(VIEWER, jobFiltersSchema.parse({ status: "interrupted" }));
  expect(items.map(({ config }) => config)).toEqual(["files.copyStorm"]);
  expect(await store().$client`select from pg_tables where tablename like 'copyforce%'`).toHaveLength(0);
});

test("only an admin adds or removes it, and not twice", async () => {
  await expect(addDemo(VIEWER, {})).rejects.toThrow("Only an admin");
  await expect(removeDemo(VIEWER, {})).rejects.toThrow("Only an admin");
  await expect(addDemo(ADMIN, {})).rejects.toThrow("already a source named demo");
});

test("the task keeps it up to the present", async () => {
  const started = Date.now();
  await demoTask.run(NEVER);
  const [{ reached }] = await demoSql()`select reached from story_clock`;
  expect(Number(reached)).toBeGreaterThanOrEqual(started);
});

test("once removed it stays away, until an admin asks", async () => {
  await removeDemo(ADMIN, {});
  await offerDemo();
  await demoTask.run(NEVER);
  expect(await sourceNames()).toEqual([]);
  expect(await demoSql()`select from pg_tables where schemaname = 'public'`).toHaveLength(0);

  await addDemo(ADMIN, {});
  expect(await sourceNames()).toEqual(["demo"]);
  const events = await store().select().from(auditEvents).orderBy(auditEvents.id);
  expect(events.map(({ action }) => action)).toEqual(["demo.add", "demo.remove", "demo.add"]);
});
