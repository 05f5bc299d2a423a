import fc from "fast-check";
import { expect, test } from "vitest";
import { spansAround } from "./id-spans";

test("the spans around ids hold each of them once, and begin and end with one", () => {
  const property = fc.property(fc.array(fc.nat(20_000)), (ids) => {
    const spans = spansAround(ids);
    for (const id of ids) expect(spans.filter(({ fromId, toId }) => fromId <= id && id <= toId)).toHaveLength(1);
    expect(ids).toEqual(expect.arrayContaining(spans.flatMap(({ fromId, toId }) => [fromId, toId])));
  });
  fc.assert(property, { seed: 6 });
});

test("a long gap is left out", () => {
  expect(spansAround([90_000, 7, 5])).toEqual([
    { fromId: 5, toId: 7 },
    { fromId: 90_000, toId: 90_000 },
  ]);
});
