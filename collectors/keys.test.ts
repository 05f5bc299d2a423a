import { expect, test } from "vitest";
import { HOUR } from "@/lib/time/duration";
import { Occurrences } from "./keys";

test("a twin is counted after 100,000 other keys of any days, and forgotten after twice as many", () => {
  const occurrences = new Occurrences();
  let others = 0;
  const twinAfter = (count: number) => {
    for (const end = others + count; others < end; others++) occurrences.add(`other ${others}`, others * HOUR);
    return occurrences.distinguish("twin", HOUR);
  };
  expect([0, 0, 100_000, 100_000, 200_001].map(twinAfter)).toEqual(["twin", "twin-2", "twin-3", "twin-4", "twin"]);
});
