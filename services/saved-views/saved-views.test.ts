import { expect, test } from "vitest";
import { listSavedViews } from "@/db/queries/saved-views";
import { addPerson } from "@/testing/accounts";
import { setUpStore } from "@/testing/store";
import { removeView, saveView } from "./saved-views";

setUpStore();

test("a saved view is its owner's alone, even from an admin", async () => {
  const { member: owner } = await addPerson("viewer@example.com", "viewer");
  const { member: admin } = await addPerson("admin@example.com", "admin");
  await saveView(owner, { name: " Failures ", path: "/jobs?status=failed" });
  const [view] = await listSavedViews(owner);
  expect(view).toMatchObject({ name: "Failures", path: "/jobs?status=failed" });
  expect(await listSavedViews(admin)).toEqual([]);
  await expect(removeView(admin, view)).rejects.toThrow("no such view");
  await removeView(owner, view);
  expect(await listSavedViews(owner)).toEqual([]);
});

test("another site, a name in use and one view too many are refused", async () => {
  const { member } = await addPerson("collector@example.com", "viewer");
  await expect(saveView(member, { name: "Away", path: "//example.com" })).rejects.toThrow("path: must be a path");
  for (let n = 0; n < 50; n++) await saveView(member, { name: `View ${n}`, path: "/" });
  await expect(saveView(member, { name: "View 0", path: "/jobs" })).rejects.toThrow("already have");
  await expect(saveView(member, { name: "View 50", path: "/" })).rejects.toThrow("50 views");
  expect(await listSavedViews(member)).toHaveLength(50);
});
