import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { auditEvents } from "@/db/schema/audit";
import { purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { HOUR } from "@/lib/time/duration";
import { keepArchives } from "@/services/retention/keep-archives";
import { pinJob, unpinJob } from "@/services/retention/pin-job";
import { savePolicy } from "@/services/retention/save-policy";
import { schedulePurges, stopSchedule } from "@/services/retention/schedule-purges";
import { addLogin, repoint } from "@/testing/copystorm-forms";
import { jobIds, readContents } from "@/testing/purge/history";
import { confirm, finish, preview, purge, sourceWithHistory, undo } from "@/testing/purge/purging";
import { ADMIN, setUpStore, VIEWER } from "@/testing/store";
import { downloadArchive } from "./archive/download-archive";
import { cancelPurge } from "./cancel-purge";
import { confirmPurge } from "./confirm-purge";
import { previewChosenJobs, previewPurge } from "./preview-purge";
import { adoptArchive } from "./undo/adopt-archive";
import { undoPurge } from "./undo/undo-purge";

setUpStore();

const OTHER_ADMIN = { ...ADMIN, name: "operations@example.com" };

test("a viewer can call none of the verbs", async () => {
  const { source, sql, before } = await sourceWithHistory();
  const { id } = await preview(source);
  const input = { id, source: source.name, confirmation: source.name, jobs: "90d", job: "1" };
  const verbs = [previewPurge, previewChosenJobs, confirmPurge, cancelPurge, undoPurge, adoptArchive, pinJob, unpinJob];
  for (const verb of [...verbs, savePolicy, schedulePurges, stopSchedule, keepArchives]) {
    await expect(verb(VIEWER, input)).rejects.toThrow("Only an admin");
  }
  await expect(downloadArchive(VIEWER, id)).rejects.toThrow("Only an admin");
  expect((await finish({ id })).status).toBe("previewed");
  expect(await readContents(sql)).toEqual(before);
});

test("a plan needs the source's name, runs once, and only within the hour", async () => {
  const { source } = await sourceWithHistory();
  const [stale, planned] = [await preview(source), await preview(source)];
  await store()
    .update(purges)
    .set({ previewedAt: new Date(Date.now() - HOUR) })
    .where(eq(purges.id, stale.id));
  await expect(confirm(stale)).rejects.toThrow("more than an hour old");
  await expect(confirmPurge(ADMIN, { id: planned.id, confirmation: "yes" })).rejects.toThrow("type the source's name");

  await confirm(planned);
  await undo(await finish(planned));
  await expect(confirm(planned)).rejects.toThrow("runs only once");
  const audited = await store()
    .select()
    .from(auditEvents)
    .where(eq(auditEvents.subject, source.name))
    .orderBy(auditEvents.id);
  expect(audited.map(({ action }) => action).slice(2)).toEqual([
    "purge.confirm",
    "purge.done",
    "purge.undo",
    "purge.undo-done",
  ]);
});

test.each([
  ["the same plan", false],
  ["a plan each", true],
])("of two admins who confirm %s at once, one gets through", async (_, hasOwnPlan) => {
  const { source } = await sourceWithHistory();
  const one = await preview(source);
  const other = hasOwnPlan ? await preview(source) : one;

  const outcomes = await Promise.allSettled([confirm(one), confirm(other, OTHER_ADMIN)]);
  const refusals = outcomes.filter((outcome) => outcome.status === "rejected");
  expect(refusals).toMatchObject([{ reason: { kind: "conflict" } }]);
});

test("a plan is never run on another database than it was made for", async () => {
  const { source } = await sourceWithHistory();
  const other = await sourceWithHistory();
  const [waiting, confirmed] = [await preview(source), await preview(source)];
  await confirm(confirmed);
  await repoint(source, { url: other.url });

  expect(await finish(confirmed)).toMatchObject({ status: "failed", error: expect.stringContaining("now leads to") });
  await expect(confirm(waiting)).rejects.toThrow("now leads to");
  expect(await readContents(other.sql)).toEqual(other.before);
});

test("a read-only login previews, and is told the grant that it lacks", async () => {
  const { source, sql, url, before } = await sourceWithHistory();
  const reader = await addLogin(sql, url, "select");
  const planned = await preview(await repoint(source, { url: reader.url }));
  expect(planned.plan.rows.CopyForceJob).toBe(20);

  const refusal = await confirm(planned).catch((error) => error.message);
  expect(await readContents(sql)).toEqual(before);
  await sql.unsafe(/GRANT DELETE ON public.copyforcejob, .*/.exec(refusal)[0]);
  await confirm(planned);
  await expect(undo(await finish(planned))).rejects.toThrow(`GRANT INSERT ON public.copyforcejob, `);
});

test("a purge login does the deleting, if it leads to the same database", async () => {
  const { source, sql, url, before } = await sourceWithHistory();
  const [reader, purger] = [await addLogin(sql, url, "select"), await addLogin(sql, url, "select, delete, insert")];
  const elsewhere = await sourceWithHistory();

  await repoint(source, { url: reader.url, purgeUrl: elsewhere.url });
  await expect(preview(source)).rejects.toThrow("leads to another database");
  await repoint(source, { url: reader.url, purgeUrl: purger.url });
  const purged = await purge(source);
  expect(await jobIds(sql)).toEqual([21]);
  await undo(purged);
  expect(await readContents(sql)).toEqual(before);
});

test("a login whose transactions are read-only, as on a replica, is refused", async () => {
  const { source, sql, url } = await sourceWithHistory();
  const login = await addLogin(sql, url, "all");
  await sql`alter role ${sql(login.user)} set default_transaction_read_only = on`;
  await expect(purge(await repoint(source, { url: login.url }))).rejects.toThrow("replica");
});

test.each(["cascade", "set null"])("somebody's own foreign key on delete %s is refused", async (action) => {
  const { source, sql } = await sourceWithHistory();
  await sql.unsafe(`create table notes (jobid integer references copyforcejob on delete ${action})`);
  await expect(purge(source)).rejects.toThrow("notes_jobid_fkey would carry deletions");
});
