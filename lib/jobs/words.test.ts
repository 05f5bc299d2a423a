import { expect, test } from "vitest";
import { shortId } from "./words";

test.each([
  [123456789012, "123456789012"],
  ["run-7", "run-7"],
  ["750Dm0000g2i001IAA", "…2i001IAA"],
  ["5a9cc360-249919", "…249919"],
  ["ls7rp76o-5120fc6030", "ls7rp76o…"],
  ["21f0b82228f9d1b1", "21f0b822…"],
])("the id %s is shown in a narrow column as %s", (id, shown) => expect(shortId(id)).toBe(shown));
