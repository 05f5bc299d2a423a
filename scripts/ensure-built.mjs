// Installs and builds whatever is missing or out of date, so that one command serves a fresh clone.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

const SOURCES = ["app", "cli", "collectors", "components", "db", "lib", "services"];

function modified(file) {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function npm(...args) {
  // A global install from git runs this with npm's global mode still on.
  execFileSync("npm", [...args, "--global=false"], { stdio: ["inherit", process.stderr, "inherit"] });
}

if (
  !existsSync("node_modules/esbuild") ||
  modified("node_modules/.package-lock.json") < modified("package-lock.json")
) {
  npm("ci", "--include=dev", "--ignore-scripts");
}

if (!process.argv.includes("--install-only")) {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file)),
  );
  const changed = Math.max(...[...files, "package-lock.json", "next.config.mjs"].map(modified));
  if (Math.min(modified("dist/stormlog.js"), modified(".next/BUILD_ID")) < changed) npm("run", "build");
}
