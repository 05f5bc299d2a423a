import { expect, test } from "vitest";
import { readTriage } from "@/db/queries/exceptions/group-histories";
import { readRisingGroups } from "@/db/queries/exceptions/rising-groups";
import { auditEvents } from "@/db/schema/audit";
import { store } from "@/db/store";
import { indexSource } from "@/services/indexer/index-source";
import { groupsOf, throwFault } from "@/testing/exceptions";
import { ADMIN, addCopyStormSource, NEVER, setUpStore, VIEWER } from "@/testing/store";
import { annotateGroup } from "./annotate-group";
import { setGroupStatus } from "./set-group-status";

setUpStore();

async function groupWith(code: string, ago: string) {
  const { source, sql, index } = await addCopyStormSource();
  await throwFault(sql, { job: 1, code, ago });
  const [{ id: group = "" } = {}] = await groupsOf(source.name);
  const status = async () => (await groupsOf(source.name))[0]?.status;
  const rising = () => index().then(() => readRisingGroups(source.id));
  return { source, sql, group, status, rising };
}

test("a resolved group that returns is regressed until it is resolved again", async () => {
  const { sql, group, status, rising } = await groupWith("COMES_BACK", "30 days");
  expect([await status(), await rising()]).toEqual(["ongoing", []]);

  await setGroupStatus(ADMIN, { group, status: "resolved" });
  await throwFault(sql, { job: 2, code: "COMES_BACK", ago: "40 days" });
  expect([await status(), await rising()]).toEqual(["resolved", []]);

  await throwFault(sql, { job: 3, code: "COMES_BACK", ago: "1 minute" });
  expect(await status()).toBe("regressed");
  expect(await rising()).toMatchObject([
    { id: group, status: "regressed", count: 1, label: "UnexpectedErrorFault · COMES_BACK" },
  ]);

  await setGroupStatus(ADMIN, { group, status: "resolved" });
  expect([await status(), await rising()]).toEqual(["resolved", []]);
});

test("a source whose clock is ahead doesn't make a group regress", async () => {
  const { group, status } = await groupWith("FROM_THE_FUTURE", "-5 hours");
  await setGroupStatus(ADMIN, { group, status: "resolved" });
  expect(await status()).toBe("resolved");
});

test("a new group is reported unless it is muted", async () => {
  const { sql, group, status, rising } = await groupWith("JUST_BEGAN", "2 hours");
  expect(await rising()).toMatchObject([{ id: group, status: "new" }]);
  await setGroupStatus(ADMIN, { group, status: "muted" });
  await throwFault(sql, { job: 2, code: "JUST_BEGAN", ago: "1 hour" });
  expect([await status(), await rising()]).toEqual(["muted", []]);
  await setGroupStatus(ADMIN, { group, status: "open" });
  expect(await rising()).toMatchObject([{ status: "new", count: 2 }]);
});

test("triage survives a rebuild, and is audited without the note's text", async () => {
  const { source, group, status } = await groupWith("KEPT_CODE", "9 days");
  await setGroupStatus(ADMIN, { group, status: "muted" });
  await annotateGroup(ADMIN, { group, note: "Ticket 12\r\nis open" });
  await indexSource(source, { rebuild: true }, NEVER);
  expect(await status()).toBe("muted");
  expect(await readTriage(group)).toMatchObject({ note: "Ticket 12\nis open", notedBy: ADMIN.name });

  const events = (await store().select().from(auditEvents)).filter((event) => event.subject === group);
  expect(events.map((event) => event.action).sort()).toEqual(["exception-group.annotate", "exception-group.triage"]);
  expect(JSON.stringify(events)).not.toContain("Ticket");

  await annotateGroup(ADMIN, { group });
  expect(await readTriage(group)).toMatchObject({ note: null, decision: "muted" });
});

test("refuses a viewer, an unknown group and a note past the limit", async () => {
  const { group } = await groupWith("GUARDED_CODE", "9 days");
  await expect(setGroupStatus(VIEWER, { group, status: "muted" })).rejects.toThrow("Only an admin");
  await expect(annotateGroup(VIEWER, { group, note: "x" })).rejects.toThrow("Only an admin");
  await expect(setGroupStatus(ADMIN, { group: "0".repeat(16), status: "muted" })).rejects.toThrow("no such");
  await expect(annotateGroup(ADMIN, { group, note: "x".repeat(4001) })).rejects.toThrow("at most 4000");
  expect(await readTriage(group)).toBeNull();
});
