import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { disconnectAll } from "@/db/connection";
import { store } from "@/db/store";
import { dataFolder } from "@/lib/disk/data-directory";
import { runStormlog } from "@/testing/command";
import { setUpStore } from "@/testing/store";
import { openFiles } from "./open-files";

setUpStore({ embedded: true });

test("commands that start together, while the holder is closing, all get their turn", async () => {
  const emails = ["a", "b", "c", "d"].map((name) => `${name}@example.com`);
  const running = emails.map((email) => runStormlog(["user", "add", email]));
  await disconnectAll();
  expect(await Promise.all(running)).toMatchObject(emails.map(() => ({ code: 0, stderr: "" })));
  const added = await store().execute(sql`select email from stormlog.users order by 1`);
  expect(added.map(({ email }) => email)).toEqual(emails);
});

test("another user's database is left alone, even by root", async () => {
  const stranger = vi.spyOn(process, "getuid").mockReturnValue(process.getuid() + 1);
  onTestFinished(() => stranger.mockRestore());
  await expect(openFiles(dataFolder("database"), false)).rejects.toThrow(/Run stormlog as that user/);
});
