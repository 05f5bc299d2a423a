import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { readFailedSchedules } from "@/db/queries/retention/failed-schedules";
import { findPolicy } from "@/db/queries/retention/policies";
import { listPurges } from "@/db/queries/retention/purges";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { DAY } from "@/lib/time/duration";
import { archiveFolder } from "@/services/purge/archive/folder";
import { purgeTask } from "@/services/purge/purge-task";
import { repoint } from "@/testing/copystorm-forms";
import { jobIds, readContents } from "@/testing/purge/history";
import { purge, reload, sourceWithHistory, undo } from "@/testing/purge/purging";
import { ADMIN, NEVER, setUpStore } from "@/testing/store";
import { expireArchives } from "./expire-archives";
import { keepArchives } from "./keep-archives";
import { savePolicy } from "./save-policy";
import { schedulePurges, stopSchedule } from "./schedule-purges";
import { startDuePurges } from "./start-due-purges";

setUpStore();

const inDays = (days: number) => new Date(Date.now() + days * DAY);

function turnOn({ name }: Source, confirmation = name) {
  return schedulePurges(ADMIN, { source: name, confirmation, every: "day", time: "03:00", timeZone: "Asia/Tokyo" });
}

async function scheduledSource() {
  const history = await sourceWithHistory();
  await savePolicy(ADMIN, { source: history.source.name, jobs: "90d" });
  await turnOn(history.source);
  onTestFinished(() => stopSchedule(ADMIN, { source: history.source.name }));
  return history;
}

/** Runs the scheduler as if at that time, and answers the source's history. */
async function tick(source: Source, now: Date) {
  await startDuePurges(now);
  await purgeTask.run(NEVER);
  return (await listPurges(ADMIN, { limit: 100 })).items.filter((item) => item.source === source.name);
}

test("nothing runs until an admin turns a saved policy on, by typing the source's name", async () => {
  const { source } = await sourceWithHistory();
  await expect(turnOn(source)).rejects.toThrow("Save a policy first");
  await savePolicy(ADMIN, { source: source.name, jobs: "90d" });
  await expect(turnOn(source, "")).rejects.toThrow("type the source's name");
  expect(await tick(source, inDays(9))).toEqual([]);
});

test("after days of downtime one purge catches up", async () => {
  const { source, sql } = await scheduledSource();
  expect(await tick(source, inDays(-1))).toEqual([]);

  const now = inDays(9);
  await tick(source, now);
  expect(await tick(source, now)).toMatchObject([{ status: "done", deleted: 82, what: "Jobs 90d" }]);
  expect(await jobIds(sql)).toEqual([21]);
  const { nextRunAt } = await findPolicy(store(), source.id);
  expect(nextRunAt.toISOString()).toMatch(/T18:00:00/);
  expect(nextRunAt.getTime() - now.getTime()).toBeLessThanOrEqual(DAY);
});

test("an undo pauses the schedule until it is resumed, and so does another policy", async () => {
  const { source, sql, before } = await scheduledSource();
  const [first] = await tick(source, inDays(2));
  await undo(await reload(first));
  expect(await tick(source, inDays(9))).toHaveLength(1);

  await turnOn(source);
  await savePolicy(ADMIN, { source: source.name, jobs: "9d" });
  await tick(source, inDays(9));
  expect(await readContents(sql)).toEqual(before);

  await turnOn(source);
  await savePolicy(ADMIN, { source: source.name, jobs: "9d" });
  expect(await tick(source, inDays(9))).toHaveLength(2);
});

test("a failure is reported until a run succeeds, and a repointed source is not purged", async () => {
  const { source, sql, url } = await scheduledSource();
  const other = await sourceWithHistory();
  const failureAfter = async (days: number) => {
    await tick(source, inDays(days));
    return (await readFailedSchedules([source.id]))[0]?.error;
  };

  await repoint(source, { url: other.url });
  expect(await failureAfter(2)).toContain("another database");
  expect(await readContents(other.sql)).toEqual(other.before);

  await repoint(source, { url });
  await sql.unsafe("create table notes (job integer references copyforcejob); insert into notes values (1)");
  expect(await failureAfter(4)).toContain("notes_job_fkey");
  await sql`drop table notes`;
  expect(await failureAfter(6)).toBeUndefined();
});

test("an archive expires after 30 days unless set otherwise, and the history stays", async () => {
  const [usual, longer] = [await sourceWithHistory(), await sourceWithHistory()];
  const purges = [await purge(usual.source), await purge(longer.source)];
  await keepArchives(ADMIN, { source: longer.source.name, days: "60" });
  const survivorsAfter = async (days: number) => {
    await expireArchives(inDays(days));
    return purges.map(({ id }) => existsSync(archiveFolder(id)));
  };

  expect(await survivorsAfter(29)).toEqual([true, true]);
  expect(await survivorsAfter(31)).toEqual([false, true]);
  expect(await survivorsAfter(61)).toEqual([false, false]);
  await expect(undo(purges[0])).rejects.toThrow("The archive has expired");
  await expect(keepArchives(ADMIN, { source: usual.source.name, days: "0" })).rejects.toThrow("from 1 to");
});
