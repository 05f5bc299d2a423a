import { readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { ADMIN } from "@/e2e/support/installation";
import { publish, signedInClient } from "@/e2e/support/marked-test";
import { visit } from "@/e2e/support/page";
import { runStormlog } from "@/testing/command";
import { readContents } from "@/testing/purge/history";
import { PATIENTLY, test } from "./faults-test";

const LOAD_ID = "750000000000001";

test("every command works while the server runs, a second server is refused, and a kill loses nothing", async ({
  env,
  serve,
  copystorm,
  store,
  request,
}) => {
  const server = await serve(env);
  const before = await readContents(copystorm.sql);
  async function run(...args: string[]) {
    const result = await runStormlog(args, env);
    expect(result, args.join(" ")).toMatchObject({ code: 0, stderr: "" });
    return result.stdout.trim();
  }
  const file = path.join(env.STORMLOG_DATA_DIR, "load.csv");
  writeFileSync(file, `"${LOAD_ID}","Closed"\n`);

  await run("doctor");
  await run("sync");
  await run("import", "salesforce-bulk", file, "--source", "org");
  expect(await run("bulk-status", LOAD_ID)).toBe(`"${LOAD_ID}","Closed"`);
  await run("user", "add", "new@example.com");
  await run("user", "reset-password", "new@example.com");
  const { id } = JSON.parse(await run("purge", "--older-than", "90d", "--yes", "--json"));
  await run("restore", id);
  expect(await readContents(copystorm.sql)).toEqual(before);

  const refusal = (words: string) => ({ code: 1, stderr: expect.stringContaining(words) });
  const { port } = new URL(server.url);
  const onServer = { ...env, DATABASE_URL: store.url };
  expect(await runStormlog(["serve", "--port", "0"], env)).toMatchObject(refusal("Another Stormlog server is using"));
  expect(await runStormlog(["move-database"], onServer)).toMatchObject(refusal("Stop it first"));
  expect(await runStormlog(["serve", "--port", port], onServer)).toMatchObject(
    refusal("another program is using that port"),
  );

  const headers = { authorization: `Bearer ${await run("token", "create", "script")}` };
  await server.stop("SIGKILL");
  const next = await serve(env);
  const listed = async (route: string) => (await (await request.get(next.url + route, { headers })).json()).items;
  expect(await listed("/api/v1/users")).toHaveLength(2);
  expect(await listed("/api/v1/jobs?source=org")).toHaveLength(1);
  expect(await listed("/api/v1/purges")).toMatchObject([{ id }]);
  expect(await next.stop()).toMatchObject({ code: 0, stderr: "" });
});

test("a full disk refuses changes, is not taken for damage, and needs no restart", async ({ env, serve, request }) => {
  await runStormlog(["sync"], env);
  const flag = path.join(env.STORMLOG_DATA_DIR, "full");
  const onFullDisk = { ...env, FULL_DISK_FLAG: flag, NODE_OPTIONS: "--import ./testing/stand-ins/full-disk.mjs" };
  const server = await serve(onFullDisk);
  const admin = await signedInClient(server.url, ADMIN.email);
  const link = await publish(admin, "/jobs");
  const tryToPublish = async () => (await admin.post("/api/v1/shares", { data: { path: "/jobs" }, timeout: 0 })).json();

  writeFileSync(flag, "");
  await expect.poll(tryToPublish, PATIENTLY).toEqual({ error: expect.stringContaining("disk is full") });
  expect((await request.get(`${server.url}/api/health`)).status()).toBe(503);

  rmSync(flag);
  await expect.poll(tryToPublish, PATIENTLY).toHaveProperty("url");
  expect((await request.get(link.url)).status()).toBe(200);
  expect(readdirSync(path.join(env.STORMLOG_DATA_DIR, "database"))).not.toContain("damaged");
  expect(await server.stop()).toMatchObject({ code: 0 });
});

test("after a recovery the server says what happened, and its link is the only way in", async ({
  env,
  serve,
  page,
}) => {
  const token = (await runStormlog(["token", "create", "script"], env)).stdout.trim();
  writeFileSync(path.join(env.STORMLOG_DATA_DIR, "database/data/global/pg_control"), Buffer.alloc(8192));
  // A nightly command may well be the first to find it.
  expect((await runStormlog(["sync"], env)).stderr).toContain("recovered from its snapshot");

  const { url, output } = await serve(env);
  await expect.poll(() => output.stdout).toMatch(/recovered from its snapshot of 20.*\n.*\/set-up\//);
  expect(
    (await page.request.get(`${url}/api/v1/jobs`, { headers: { authorization: `Bearer ${token}` } })).status(),
  ).toBe(401);

  await visit(page, /\S+\/set-up\/\S+/.exec(output.stdout)[0]);
  await page.getByLabel("Email").fill("rescuer@example.com");
  await page.getByLabel("Password").fill("a password chosen afterwards");
  await page.getByRole("button", { name: "Create account" }).click();
  await page.waitForURL(`${url}/`);
  await page.goto(`${url}/settings/users`);
  await expect(page.getByRole("row", { name: ADMIN.email })).toContainText("Disabled");
});
