import { beforeAll, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { listShares } from "@/db/queries/shares/list-shares";
import { readLinkPath } from "@/db/queries/shares/share-link";
import { listSources } from "@/db/queries/sources";
import { store } from "@/db/store";
import { seal } from "@/lib/sealed";
import { DAY } from "@/lib/time/duration";
import { disableUser, enableUser } from "@/services/accounts/disable-user";
import { ADDRESS, addPerson, PASSWORD, tokenOf } from "@/testing/accounts";
import { ADMIN, addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { createShare } from "./create-share";
import { findOpenShare, isUnlocked, unlockShare } from "./open-share";
import { revokeShare } from "./revoke-share";
import { visitorOf } from "./scope";
import { assertSameJob, identifyJob } from "./shared-job";

setUpStore();

let main: Awaited<ReturnType<typeof addCopyStormSource>>;

beforeAll(async () => {
  main = await addCopyStormSource({ name: "main" });
  await addCopyStormSource({ name: "other" });
  await main.sql`insert into copyforcejob (jobid, starttime) values (1, '2026-01-01')`;
  await main.sql`insert into copyforcemedicjob (jobid, status) values (1, 'Pending')`;
});

async function share(input: object) {
  const created = await createShare(ADMIN, input);
  const token = tokenOf({ path: created.linkPath }) ?? "";
  return { ...created, token, open: () => findOpenShare(token) };
}

async function sourcesOf(link: Awaited<ReturnType<typeof share>>) {
  return (await listSources(visitorOf(await link.open()))).map(({ name }) => name);
}

test("by default a link lasts a week, rolls and withholds text; its token is not stored as it is", async () => {
  const link = await share({ path: "/jobs?from=now-7d&cursor=x" });
  const stored = await link.open();
  expect(stored).toMatchObject({ path: "/jobs?from=now-7d", includesText: false, passwordHash: null });
  expect(Math.round((stored.expiresAt.getTime() - stored.createdAt.getTime()) / DAY)).toBe(7);
  expect(JSON.stringify([stored, await store().$client`select * from stormlog.audit_events`])).not.toContain(
    link.token,
  );
  expect(await readLinkPath(ADMIN, link.id)).toBe(link.linkPath);
});

test.each([
  [{ path: "/field-history" }, "path: must be a page"],
  [{ path: "https://example.com/jobs" }, "path: must be a path"],
  [{ path: "/jobs?status=fine" }, "status:"],
  [{ path: "/jobs?from=yesterday" }, "from:"],
  [{ path: "/jobs?source=nowhere" }, "no source named nowhere"],
  [{ path: "/jobs/main/2" }, "no such job"],
  [{ path: "/tables/main/Nothing" }, "no such table"],
  [{ path: "/", expiresIn: "never" }, "expiresIn:"],
  [{ path: "/", expiresIn: "366d" }, "expiresIn:"],
  [{ path: "/", includeText: "perhaps" }, "includeText:"],
])("%j is refused", async (input, message) => {
  await expect(createShare(ADMIN, input)).rejects.toThrow(message);
});

test("only an admin makes, lists or copies links", async () => {
  for (const attempt of [
    createShare(VIEWER, { path: "/" }),
    listShares(VIEWER, { limit: 1 }),
    readLinkPath(VIEWER, 1),
  ]) {
    await expect(attempt).rejects.toThrow("Only an admin");
  }
});

test("a revoked and an expired link are closed, and stay listed", async () => {
  const [revoked, expired] = [await share({ path: "/" }), await share({ path: "/" })];
  await revokeShare(ADMIN, revoked);
  await store().$client`update stormlog.shares set expires_at = now() - interval '1 minute' where id = ${expired.id}`;
  for (const link of [revoked, expired]) await expect(link.open()).rejects.toThrow("expired or has been revoked");
  expect((await listShares(ADMIN, { limit: 2 })).items.map(({ state }) => state)).toEqual(["expired", "revoked"]);
});

test("a password opens its own link alone", async () => {
  const locked = async () => (await share({ path: "/", password: PASSWORD })).open();
  const [first, second] = [await locked(), await locked()];
  await expect(unlockShare(first, { password: "a guess" }, ADDRESS)).rejects.toThrow("wrong");
  const pass = await unlockShare(first, { password: PASSWORD }, ADDRESS);
  expect([isUnlocked(first, pass), isUnlocked(first, undefined), isUnlocked(second, pass)]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a link reaches the sources that it was made for, and none added later", async () => {
  const all = await share({ path: "/jobs" });
  await addCopyStormSource({ name: "later" });
  expect(await sourcesOf(all)).toEqual(["main", "other"]);
  expect(await sourcesOf(await share({ path: "/jobs?source=other" }))).toEqual(["other"]);
  expect(await sourcesOf(await share({ path: "/jobs/main/1?source=other" }))).toEqual(["main"]);
});

test("a source that is pointed at another database is closed to the link", async () => {
  const { source } = await addCopyStormSource({ name: "moved" });
  const visitor = visitorOf(await (await share({ path: "/jobs?source=moved" })).open());
  await openLog(visitor, "moved");
  await store()
    .$client`update stormlog.sources set sealed_secrets = ${seal({ url: main.url })} where id = ${source.id}`;
  await expect(openLog(visitor, "moved")).rejects.toThrow("another database");
});

test("a link follows a waiting run as it starts, but not a later run with its id", async () => {
  const link = await share({ path: "/medic/main/1" });
  const visit = async () => {
    const stored = await link.open();
    const run = await identifyJob(await openLog(visitorOf(stored), "main", "medic"), "1");
    return stored.job && assertSameJob(stored.id, stored.job, run);
  };
  await main.sql`update copyforcemedicjob set starttime = '2026-01-01', status = 'Running'`;
  await expect(visit()).resolves.toBeUndefined();
  await main.sql`update copyforcemedicjob set starttime = '2026-02-01'`;
  await expect(visit()).rejects.toThrow("is gone");
});

test("disabling an account revokes the links that it made, for good, and nobody else's", async () => {
  const people = [await addPerson("leaves@example.com", "admin"), await addPerson("stays@example.com", "admin")];
  const [gone, kept] = await Promise.all(people.map(({ member }) => createShare(member, { path: "/jobs" })));
  await disableUser(ADMIN, { email: "Leaves@example.com" });
  await enableUser(ADMIN, { email: "leaves@example.com" });

  await expect(findOpenShare(tokenOf({ path: gone.linkPath }) ?? "")).rejects.toThrow("revoked");
  expect(await findOpenShare(tokenOf({ path: kept.linkPath }) ?? "")).toMatchObject({ maker: "stays@example.com" });
});
