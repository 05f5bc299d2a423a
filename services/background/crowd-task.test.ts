import { expect, test, vi } from "vitest";
import { currentPace, FULL_PACE, GENTLE_PACE } from "@/services/purge/run/pace";
import { setUpStore } from "@/testing/store";
import { countRequest, crowdTask, isCrowded } from "./crowd-task";
import { repeat } from "./task";

setUpStore();

test("a purge gives way while many people are asking for pages, and no longer", async () => {
  expect(await currentPace(FULL_PACE)).toBe(FULL_PACE);

  const stop = new AbortController();
  for (let request = 0; request < 1000; request++) countRequest();
  const running = repeat(crowdTask, stop.signal);
  await vi.waitUntil(isCrowded, { timeout: 4000 });
  const slowed = await currentPace(FULL_PACE);
  expect([slowed.overlaps, slowed.restMs(150)]).toEqual([undefined, 300]);
  expect(await currentPace(GENTLE_PACE)).toBe(GENTLE_PACE);

  await vi.waitUntil(async () => !(await isCrowded()), { timeout: 20_000, interval: 250 });
  stop.abort();
  await running;
});
