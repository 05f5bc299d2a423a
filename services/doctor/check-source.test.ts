import { expect, test } from "vitest";
import type { Source } from "@/db/schema/sources";
import { runStormlog } from "@/testing/command";
import { addLogin, EQUIVALENT_FORMS, makeOldVersion, repoint } from "@/testing/copystorm-forms";
import { addCopyStormSource, setUpStore } from "@/testing/store";
import { checkSource } from "./check-source";

setUpStore();

async function complaintsAbout(source: Source) {
  const checks = (await checkSource(source)).filter(({ level }) => level !== "ok");
  return Object.fromEntries(checks.map(({ subject, ...check }) => [subject, check]));
}

test("running the statements that it prints leaves nothing to complain of, however the names are spelled", async () => {
  const { sql, url, source } = await addCopyStormSource();
  for (const form of ["no keys", "another schema"]) await EQUIVALENT_FORMS[form](sql);
  await sql`alter table "Sales ""Org""".copyforcejob rename to "CopyForceJob"`;
  const limited = await repoint(source, await addLogin(sql, url));

  const complaints = await complaintsAbout(limited);
  expect(complaints).toMatchObject({
    Reading: { level: "problem" },
    Purging: { level: "warning" },
    Indexes: { level: "warning" },
  });
  for (const statement of complaints.Reading.sql ?? []) await sql.unsafe(statement);
  const { Purging, Indexes, ...others } = await complaintsAbout(limited);
  expect(others).toEqual({});
  expect(Purging.sql).toEqual(Array(7).fill(expect.stringMatching(/^GRANT DELETE, INSERT ON /)));

  for (const statement of [Purging.sql ?? [], Indexes.sql ?? []].flat()) await sql.unsafe(statement);
  expect(await complaintsAbout(limited)).toEqual({});
});

test("the purge login is checked apart from the reading one", async () => {
  const { sql, url, source } = await addCopyStormSource();
  const reader = await addLogin(sql, url, "select");
  const withPurgeLogin = async (purgeUrl: string) =>
    complaintsAbout(await repoint(source, { url: reader.url, purgeUrl }));

  expect(await withPurgeLogin(url)).toEqual({});
  expect(await withPurgeLogin(url.replace("test-only", "wrong"))).toEqual({
    Purging: { level: "problem", message: expect.stringContaining("refused the login") },
  });
  expect(await withPurgeLogin((await addCopyStormSource()).url)).toEqual({
    Purging: { level: "problem", message: expect.stringContaining("another database") },
  });
});

test("an older version gets warnings that name what it lacks", async () => {
  const { sql, source } = await addCopyStormSource();
  await makeOldVersion(sql);
  expect(await complaintsAbout(source)).toEqual({
    Tables: { level: "warning", message: expect.stringContaining("CopyForceMedicJob") },
    Columns: { level: "warning", message: expect.stringContaining("CopyForceJob.elapsedTime") },
  });
});

test("a zone that puts the newest job in the future is a problem", async () => {
  const { sql, source } = await addCopyStormSource();
  await sql`insert into copyforcejob (jobid, starttime) values (1, now() at time zone 'Asia/Tokyo' - interval '2 h'), (2, null)`;
  expect((await checkSource(source)).at(-1)).toMatchObject({
    level: "problem",
    message: expect.stringContaining("started in 7 h"),
  });
  expect((await checkSource({ ...source, timeZone: "Asia/Tokyo" })).at(-1)).toMatchObject({
    level: "ok",
    message: expect.stringContaining("started 2 h ago"),
  });
});

test("stormlog doctor fails on a problem, not on a warning, and prints no password", async () => {
  const { sql, url } = await addCopyStormSource();
  const doctor = (COPYSTORM_DATABASE_URL: string) =>
    runStormlog(["doctor", "--source", "copystorm"], { COPYSTORM_DATABASE_URL });
  const login = await addLogin(sql, url, "select", "sesame");

  const readOnly = await doctor(login.url);
  expect(readOnly.code).toBe(0);
  expect(readOnly.stdout).toContain(`GRANT DELETE, INSERT ON "public"."copyforcejob" TO "${login.user}";`);

  const refused = await doctor(login.url.replace("sesame", "sesame2"));
  expect(refused).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/problem +Connection: The database refused the login/),
  });
  expect(JSON.stringify([readOnly, refused])).not.toContain("sesame");
});
