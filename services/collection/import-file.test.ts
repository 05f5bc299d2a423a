import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { collectedEvents, collectedExceptions } from "@/db/schema/collected";
import { store } from "@/db/store";
import { addCollectedSource, importText } from "@/testing/collected-source";
import { setUpStore } from "@/testing/store";

setUpStore();

const total = (counts: object) => Object.values(counts).reduce((sum, count) => sum + count, 0);

test("of two copies of a log, the one that ends inside a stack trace never counts", async () => {
  const entry = "ERROR - 2026-03-04 02:15:07 Archival-CaseCopier : Claim-C-1042";
  const trace = ["DatabaseException: no", "\tat a.B.c(B.java:1)", "Caused by: SocketException", "\tat d.E.f(E.java:2)"];
  const source = await addCollectedSource("pega", "copies");
  for (const lines of [1, 4, 2, 0]) await importText(source, [entry, ...trace.slice(0, lines)].join("\n"));

  for (const table of [collectedEvents, collectedExceptions]) {
    const stored = await store().select().from(table).where(eq(table.sourceId, source.id));
    expect(stored).toMatchObject([{ traceback: trace.join("\n") }]);
  }
});

test("an export without a user field leaves that field alone", async () => {
  const source = await addCollectedSource("foresight", "fields");
  await importText(source, "STAMP,OP,REGION\n2026-03-04 10:00,Start,EU");
  expect(total((await importText(source, "STAMP,OP\n2026-03-04 10:00,Start")).updated)).toBe(0);
  await importText(source, "STAMP,OP,SERVER\n2026-03-04 10:00,Start,etl-01");

  const stored = await store().select().from(collectedEvents).where(eq(collectedEvents.sourceId, source.id));
  expect(stored.map(({ details }) => details)).toEqual([{ REGION: "EU", SERVER: "etl-01" }]);
});

test("runs that are only worked out again, under other settings, don't count as added", async () => {
  const source = await addCollectedSource("foresight", "again");
  const log = "STAMP,OP\n2026-03-04 10:00,Start\n2026-03-04 10:01,Error\n2026-03-04 10:02,End\n";
  await importText(source, log);
  const told = { ...source, settings: { ...source.settings, dateOrder: "day-first" } };
  expect(total((await importText(told, log)).added)).toBe(0);
  expect((await importText(source, `${log}2026-03-05 10:00,Start`)).added).toEqual({ event: 1, job: 1, exception: 0 });
});

test("an export of pr_metadata is refused without its time, and with it counts once", async () => {
  const source = await addCollectedSource("pega", "counts");
  const counts = "pyArchiveStatus,count\nArchived,7";
  await expect(importText(source, counts)).rejects.toThrow("savedAt");
  const savedAt = new Date("2026-03-04T10:00Z");
  expect(total((await importText(source, counts, savedAt)).added)).toBe(1);
  expect(total((await importText(source, counts, savedAt)).added)).toBe(0);
});
