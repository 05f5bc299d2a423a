import fc from "fast-check";
import { expect, test } from "vitest";
import { markDifference } from "./value-difference";

test("marks whole words, and tells no value from empty text", () => {
  expect(markDifference("12 Main Street", "12 High Street")).toEqual({
    old: { before: "12 ", changed: "Main", after: " Street" },
    new: { before: "12 ", changed: "High", after: " Street" },
  });
  expect(markDifference(null, "")).toEqual({ old: null, new: { before: "", changed: "", after: "" } });
});

test("keeps a difference deep inside a long value in view", () => {
  const padding = "same ".repeat(20_000);
  const marked = markDifference(`${padding}old ${padding}`, `${padding}new ${padding}`);
  expect([marked.old?.changed, marked.new?.changed]).toEqual(["old", "new"]);
  expect(JSON.stringify(marked).length).toBeLessThan(400);
});

test("the parts of a short value join up to it", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "😀"), maxLength: 20 });
  const check = fc.property(text, text, (oldValue, newValue) => {
    const joined = Object.values(markDifference(oldValue, newValue)).map((value) =>
      Object.values(value ?? {}).join(""),
    );
    expect(joined).toEqual([oldValue, newValue]);
  });
  fc.assert(check, { seed: 4 });
});
