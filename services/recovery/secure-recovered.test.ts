import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { disconnectAll } from "@/db/connection";
import { store } from "@/db/store";
import { COMMAND_LINE } from "@/lib/access";
import { dataFolder } from "@/lib/disk/data-directory";
import { enableUser } from "@/services/accounts/disable-user";
import { completeSetUp, isSetUpLinkOpen, issueSetUpLink } from "@/services/accounts/first-admin";
import { inviteUser } from "@/services/accounts/invite-user";
import { findPasswordLink } from "@/services/accounts/password-links";
import { signInWithPassword } from "@/services/accounts/sign-in";
import { savePolicy } from "@/services/retention/save-policy";
import { schedulePurges } from "@/services/retention/schedule-purges";
import { createShare } from "@/services/shares/create-share";
import { startUp } from "@/services/start-up";
import { ADDRESS, addPerson, PASSWORD, tokenOf } from "@/testing/accounts";
import { readContents } from "@/testing/purge/history";
import { confirm, finish, preview, purge, reload, sourceWithHistory, undo } from "@/testing/purge/purging";
import { ADMIN, setUpStore } from "@/testing/store";

const FIRST_ADMIN = { email: "first@example.com", password: PASSWORD };

setUpStore({
  embedded: true,
  env: { STORMLOG_ADMIN_EMAIL: FIRST_ADMIN.email, STORMLOG_ADMIN_PASSWORD: PASSWORD, STORMLOG_LOG_LEVEL: "silent" },
});

// Each snapshot syncs a thousand files.
vi.setConfig({ testTimeout: 600_000 });

const inFolder = (name: string) => path.join(dataFolder("database"), name);
const rowsOf = async (query: string) => [...(await store().execute(sql.raw(query)))];
const recoveries = () => rowsOf("select details from stormlog.audit_events where action = 'database.recover'");

/** Closing takes a snapshot when there is none. */
async function takeSnapshot() {
  rmSync(inFolder("snapshots"), { recursive: true, force: true });
  await disconnectAll();
}

async function damage() {
  await disconnectAll();
  writeFileSync(inFolder("data/global/pg_control"), Buffer.alloc(8192));
}

test("a recovery lets nobody in and deletes nothing, until an admin has used the set-up link", async () => {
  const person = await addPerson("leaver@example.com", "admin");
  const invitation = tokenOf(await inviteUser(COMMAND_LINE, { email: "invited@example.com", role: "admin" }));
  expect(await isSetUpLinkOpen(invitation)).toBe(false);
  const { source, sql: copystorm, before } = await sourceWithHistory();
  await createShare(ADMIN, { path: "/jobs" });
  await savePolicy(ADMIN, { source: source.name, jobs: "90d" });
  await schedulePurges(ADMIN, {
    source: source.name,
    confirmation: source.name,
    every: "day",
    time: "03:00",
    timeZone: "UTC",
  });
  const done = await purge(source, { jobs: "300d" });
  const [previewed, running] = [await preview(source), await preview(source, { jobs: "200d" })];
  await confirm(running);
  await takeSnapshot();
  await inviteUser(COMMAND_LINE, { email: "later@example.com", role: "viewer" });
  await finish(running);
  const purged = await readContents(copystorm);
  await damage();

  const note = await startUp();
  const [snapshot] = readdirSync(inFolder("snapshots"));
  expect(note).toMatchObject({ snapshotTakenAt: new Date(Number(snapshot)).toISOString() });
  expect(readdirSync(note.damagedFiles)).toHaveLength(1);
  expect(await recoveries()).toEqual([{ details: note }]);
  expect(await rowsOf("select email from stormlog.users where disabled_at is not null order by 1")).toEqual(
    ["first", "invited", "leaver"].map((name) => ({ email: `${name}@example.com` })),
  );
  await expect(signInWithPassword(FIRST_ADMIN, ADDRESS)).rejects.toThrow(/disabled/);
  expect(await findPasswordLink(store(), invitation)).toBeUndefined();
  expect(await rowsOf("select revoked_at is not null as revoked from stormlog.shares")).toEqual([{ revoked: true }]);
  expect(await rowsOf("select next_run_at from stormlog.retention_policies")).toEqual([{ next_run_at: null }]);
  expect(await reload(done)).toMatchObject({ hasArchive: true, archiveExpiresAt: null });
  await expect(reload(previewed)).rejects.toThrow();
  expect(await finish(running)).toMatchObject({ status: "cancelled", hasArchive: true, archiveExpiresAt: null });
  expect(await readContents(copystorm)).toEqual(purged);

  // What was purged after the snapshot comes back too.
  for (const ended of [running, done]) await undo(ended);
  expect(await readContents(copystorm)).toEqual(before);

  const back = { email: FIRST_ADMIN.email, password: "a password chosen afterwards" };
  await completeSetUp({ token: tokenOf({ path: await issueSetUpLink() }), ...back });
  await enableUser(COMMAND_LINE, { email: person.email });
  await startUp();
  await expect(signInWithPassword(back, ADDRESS)).resolves.toBeTruthy();
  expect(await issueSetUpLink()).toBeNull();
  expect(await person.roles()).toEqual({ signIn: undefined, token: undefined });
  await expect(signInWithPassword({ email: person.email, password: PASSWORD }, ADDRESS)).rejects.toThrow(/wrong/);
  expect(await recoveries()).toHaveLength(1);
});

test("a recovery is finished after a kill half way, and done again if a power cut loses it", async () => {
  const person = await addPerson("second@example.com", "admin");
  await takeSnapshot();
  // As when the damaged files have been moved away and the snapshot is not yet in their place.
  rmSync(inFolder("data"), { recursive: true });
  await rowsOf("select");
  await disconnectAll();
  await startUp();
  expect(await person.roles()).toEqual({ signIn: undefined, token: undefined });

  await disconnectAll();
  rmSync(inFolder("data"), { recursive: true });
  cpSync(inFolder(`snapshots/${readdirSync(inFolder("snapshots"))[0]}`), inFolder("data"), { recursive: true });
  await startUp();
  expect(await person.roles()).toEqual({ signIn: undefined, token: undefined });
});

test("damage with no snapshot is refused, and the files stay", async () => {
  await damage();
  rmSync(inFolder("snapshots"), { recursive: true });
  await expect(rowsOf("select")).rejects.toMatchObject({ cause: { message: expect.stringContaining("no snapshot") } });
  expect(readdirSync(inFolder("data"))).toContain("PG_VERSION");
});
