import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { disconnectAll } from "@/db/connection";
import { store } from "@/db/store";
import { pinJob } from "@/services/retention/pin-job";
import { createShare } from "@/services/shares/create-share";
import { addPerson } from "@/testing/accounts";
import { addCollectedSource, importText } from "@/testing/collected-source";
import { runStormlog } from "@/testing/command";
import { createDatabase } from "@/testing/database";
import { jobIds, readContents } from "@/testing/purge/history";
import { purge, sourceWithHistory } from "@/testing/purge/purging";
import { ADMIN, setUpStore } from "@/testing/store";

setUpStore({ embedded: true });

const TABLES =
  "select tablename from pg_tables where schemaname = 'stormlog' and tablename not in ('migrations', 'leases')";
const SEQUENCES =
  "select sequencename, last_value::text from pg_sequences where schemaname = 'stormlog' order by sequencename::text collate \"C\"";

async function readStore(query) {
  const contents = { sequences: [...(await query(SEQUENCES))] };
  for (const { tablename } of await query(TABLES)) {
    contents[tablename] = (await query(`select t::text from stormlog.${tablename} t`)).map(({ t }) => t).sort();
  }
  return contents;
}

async function newDatabase() {
  const database = await createDatabase();
  onTestFinished(database.drop);
  return { ...database, run: (...args: string[]) => runStormlog(args, { DATABASE_URL: database.url }) };
}

test("it needs a database that Stormlog has not used", async () => {
  expect(await runStormlog(["move-database"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("DATABASE_URL"),
  });
  const used = await newDatabase();
  await used.run("user", "add", "other@example.com");
  expect(await used.run("move-database")).toMatchObject({ code: 1, stderr: expect.stringContaining("already used") });
});

test("every row moves; pins hold and archives restore on the server; the old database is not used by mistake", async () => {
  const { source, sql: copystorm, before, index } = await sourceWithHistory();
  await index();
  await addPerson("person@example.com", "admin");
  await createShare(ADMIN, { path: "/jobs" });
  await pinJob(ADMIN, { source: source.name, job: "15" });
  const purged = await purge(source, { jobs: "300d" });
  const scribe = await addCollectedSource("scribe", "scribe");
  await importText(
    scribe,
    "solution_id,start,result\nold,2020-01-01T00:00Z,FatalError\nold,2020-01-02T00:00Z,CompletedSuccessfully\nold,2020-01-03T00:00Z,CompletedSuccessfully",
  );
  const collected = await purge(scribe);
  expect(collected.hasArchive).toBe(true);
  // Several batches, of values that JSON could bend.
  await store().execute(sql`
    insert into stormlog.audit_events (actor, action, subject, details)
    select 'null', e'\\\\"\n', repeat(md5(n::text), 40), (array['"text"', '{"a": null}', '[1e-30]'])[n % 3 + 1]::jsonb
    from generate_series(1, 3000) as n`);
  const contents = await readStore((query) => store().execute(sql.raw(query)));
  await disconnectAll();

  const server = await newDatabase();
  expect(await server.run("move-database")).toMatchObject({ code: 0, stderr: "" });
  expect(await readStore((query) => server.sql.unsafe(query))).toEqual(contents);

  for (const { id } of [purged, collected])
    expect(await server.run("restore", id)).toMatchObject({ code: 0, stderr: "" });
  expect(await readContents(copystorm)).toEqual(before);
  expect(await server.sql`select from stormlog.collected_jobs`).toHaveLength(3);
  await server.run("purge", "--source", source.name, "--older-than", "90d", "--yes");
  expect(await jobIds(copystorm)).toEqual([15, 21]);

  expect(await runStormlog(["sync"])).toMatchObject({ code: 1, stderr: expect.stringContaining("has been moved") });
});
