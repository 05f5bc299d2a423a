import { expect, test } from "vitest";
import { openTarget } from "@/db/purge/open-target";
import { store } from "@/db/store";
import { addCopyStormSource, setUpStore } from "@/testing/store";
import { batchesAtOnce, FULL_PACE } from "./pace";

setUpStore();

test("batches overlap in a source's own database, but never hold our connections while they wait", async () => {
  const target = await openTarget((await addCopyStormSource()).source);
  expect(batchesAtOnce(target, FULL_PACE)).toBeGreaterThan(1);
  expect(batchesAtOnce({ ...target, db: store() }, FULL_PACE)).toBe(1);
});
