import { execFile } from "node:child_process";
import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { readSurface } from "@/e2e/access/surface";
import { test } from "@/e2e/faults/faults-test";
import { visit } from "@/e2e/support/page";
import { signIn } from "@/e2e/support/test";
import { spawnStormlog, startServer } from "@/testing/command";
import { ORDINARY_USER } from "@/testing/ordinary-user";
import { jobIds } from "@/testing/purge/history";

const MAX_TARBALL_BYTES = 5_000_000;
const INSTALL_MS = 30 * 60_000;

// An install must not see the settings of the `npm run` that started this test.
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);

const npm = (args: string[], cwd = ".") => promisify(execFile)("npm", args, { cwd, env: SHELL });

/** Each way installs into the folder, and answers the command that it made. */
async function installTarball(folder: string) {
  await npm(["pack", "--pack-destination", folder]);
  const tarball = path.join(folder, readdirSync(folder)[0]);
  expect(statSync(tarball).size).toBeLessThan(MAX_TARBALL_BYTES);
  await npm(["install", "--global", "--prefix", folder, "--prefer-offline", tarball], folder);
  return path.join(folder, "bin/stormlog");
}

async function installFromGit(folder: string) {
  await npm(["init", "--yes"], folder);
  await npm(["install", "--prefer-offline", `git+file://${process.cwd()}`], folder);
  return path.join(folder, "node_modules/.bin/stormlog");
}

const WAYS = { "a tarball": installTarball, "the git URL of the last commit": installFromGit };

/** Source maps and paths of this machine. */
function straysIn(folder: string) {
  const own = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !entry.parentPath.startsWith(path.join(folder, "node_modules")))
    .map((entry) => path.join(entry.parentPath, entry.name));
  return own.filter((file) => file.endsWith(".map") || readFileSync(file, "utf8").includes(process.cwd()));
}

for (const [way, install] of Object.entries(WAYS)) {
  test(`installed from ${way} and run by an ordinary user, it does the main job`, async ({
    afterwards,
    copystorm,
    env,
    page,
  }) => {
    test.setTimeout(INSTALL_MS);
    const prefix = mkdtempSync(path.join(tmpdir(), "stormlog-install-"));
    afterwards(() => rmSync(prefix, { recursive: true }));
    chmodSync(prefix, 0o755);
    const command = await install(prefix);
    expect(straysIn(path.join(realpathSync(command), "../.."))).toEqual([]);

    const home = path.join(prefix, "home");
    mkdirSync(home);
    chownSync(home, ORDINARY_USER.uid, ORDINARY_USER.gid);
    const launch = { command, cwd: home, ...ORDINARY_USER };
    const atHome = { ...env, HOME: home, STORMLOG_DATA_DIR: "" };
    const server = await startServer(atHome, 0, launch);
    afterwards(() => server.stop("SIGKILL"));

    await signIn(page, server.url);
    await visit(page, `${server.url}/jobs`);
    await page.getByRole("link", { name: "20", exact: true }).click();
    await expect(page.getByRole("link", { name: "Table1" }).first()).toBeVisible();
    const { pages, routes } = readSurface();
    const lists = routes.filter((route) => route.startsWith("GET ")).map((route) => route.slice("GET ".length));
    for (const route of [...pages, ...lists].filter((address) => !address.includes("["))) {
      expect((await page.request.get(server.url + route)).status(), route).toBeLessThan(500);
    }
    const shared = await page.request.post(`${server.url}/api/v1/shares`, {
      data: { path: "/jobs" },
      headers: { origin: server.url },
    });
    expect((await fetch((await shared.json()).url)).status).toBe(200);

    const purged = await spawnStormlog(["purge", "--older-than", "90d", "--yes"], atHome, launch).finished;
    expect(purged).toMatchObject({ code: 0, stderr: "" });
    expect(await jobIds(copystorm.sql)).toEqual([21]);
    await page.goto("about:blank");
    expect(await server.stop()).toMatchObject({ code: 0, stderr: "" });
  });
}
