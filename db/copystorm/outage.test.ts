import { expect, onTestFinished, test } from "vitest";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { createCopyStormTables } from "@/services/demo/create-tables";
import { addLogin, repoint } from "@/testing/copystorm-forms";
import { createCopyStormDatabase } from "@/testing/database";
import { startPostgres } from "@/testing/postgres-server";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";

setUpStore();

const PATIENTLY = { timeout: 60_000, interval: 200 };

const jobsOf = (...source: string[]) => listJobs(ADMIN, jobFiltersSchema.parse({ source }));
const outcomeOf = (source: string) =>
  jobsOf(source).then(
    ({ items }) => items.length,
    (error) => error.message,
  );

test("a stopped server is named, hides no other source, and is read again when it returns", async () => {
  const server = await startPostgres();
  const database = await createCopyStormDatabase(server.url);
  onTestFinished(() => database.drop().finally(server.remove));
  await database.sql`insert into copyforcejob (jobid) values (1)`;
  await repoint((await addCopyStormSource({ name: "shaky" })).source, { url: database.url });
  const steady = await addCopyStormSource({ name: "steady" });
  await steady.sql`insert into copyforcejob (jobid) values (7)`;
  expect(await outcomeOf("shaky")).toBe(1);

  server.stop();
  await expect.poll(() => outcomeOf("shaky"), PATIENTLY).toMatch(/connection was refused/);
  expect(await jobsOf("shaky", "steady")).toMatchObject({ items: [{ id: 7 }], unavailable: [{ source: "shaky" }] });

  server.start();
  await expect.poll(() => outcomeOf("shaky"), PATIENTLY).toBe(1);
});

test("a wrong password, a missing grant and an unknown database are each named, and mending them is enough", async () => {
  const { sql, url, source } = await addCopyStormSource();
  const login = await addLogin(sql, url, undefined, "before");
  await repoint(source, { url: login.url.replace("before", "after") });
  expect(await outcomeOf(source.name)).toMatch(/refused the login. Check the user name and password/);

  await sql.unsafe(`alter role ${login.user} password 'after'`);
  await expect.poll(() => outcomeOf(source.name), PATIENTLY).toMatch(/lacks a grant/);
  await sql.unsafe(`grant select on all tables in schema public to ${login.user}`);
  expect(await outcomeOf(source.name)).toBe(0);

  await repoint(source, { url: `${url}_gone` });
  expect(await outcomeOf(source.name)).toMatch(/no database of that name/);
  await repoint(source, { url: `${url}?schema=public` });
  expect(await outcomeOf(source.name)).toMatch(/doesn't know .* a parameter in its address/);
});

test("a database without CopyStorm's tables says so until CopyStorm has run", async () => {
  const { sql, source } = await addCopyStormSource();
  await sql.unsafe("drop schema public cascade; create schema public");
  expect(await outcomeOf(source.name)).toMatch(/has no CopyStorm tables/);
  await createCopyStormTables(sql);
  expect(await outcomeOf(source.name)).toBe(0);
});

test("with the tables in two schemas, one must be named", async () => {
  const addWithTwo = async (schema?: string) => {
    const { sql, source } = await addCopyStormSource({ settings: { schema } });
    await sql.unsafe("create schema sandbox; create table sandbox.copyforcejob as select 1 as jobid");
    return outcomeOf(source.name);
  };
  expect(await addWithTwo()).toMatch(/tables are in public and sandbox. Name the schema/);
  expect(await addWithTwo("Sandbox")).toBe(1);
  expect(await addWithTwo("typo")).toMatch(/The schema typo has no CopyStorm tables/);
});
