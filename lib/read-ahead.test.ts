import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { readAhead } from "./read-ahead";

async function* counting(log: string[], failAt = Number.POSITIVE_INFINITY) {
  try {
    for (let item = 1; ; item++) {
      await setImmediate();
      if (item === failAt) throw new Error("broken");
      log.push(`made ${item}`);
      yield item;
    }
  } finally {
    log.push("closed");
  }
}

test("is one item ahead, and has closed its source by the time the caller goes on", async () => {
  const log: string[] = [];
  for await (const item of readAhead(counting(log))) if (item === 2) break;
  expect(log).toEqual(["made 1", "made 2", "made 3", "closed"]);
});

test("a failure waits for its turn", async () => {
  const items = readAhead(counting([], 2));
  expect((await items.next()).value).toBe(1);
  for (let turn = 0; turn < 3; turn++) await setImmediate();
  await expect(items.next()).rejects.toThrow("broken");
});
