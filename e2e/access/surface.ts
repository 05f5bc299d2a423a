import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const HANDLER = /(?:export (?:const|async function|function)|\bas) (GET|POST|PUT|PATCH|DELETE)\b/g;
const EXPORT = /^export (?:async function|const) (\w+)/gm;
const USE_SERVER = /^\s*["']use server["']/m;

function sourceFiles(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.filter((file) => /(?<!\.test)\.tsx?$/.test(file)).map((file) => path.join(folder, file));
}

function routeOf(file: string) {
  return path.dirname(file).replace(/^app|\/\(\w+\)/g, "") || "/";
}

function namesIn(text: string, pattern: RegExp) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

/** Everything that the web app answers, read from its source. */
export function readSurface() {
  const surface = { pages: [] as string[], routes: [] as string[], actions: [] as string[] };
  for (const file of [...sourceFiles("app"), ...sourceFiles("components")]) {
    const text = readFileSync(file, "utf8");
    const name = file.startsWith("app/") && path.basename(file);
    if (name === "page.tsx") surface.pages.push(routeOf(file));
    if (name === "route.ts")
      surface.routes.push(...namesIn(text, HANDLER).map((method) => `${method} ${routeOf(file)}`));
    if (USE_SERVER.test(text)) surface.actions.push(...namesIn(text, EXPORT));
  }
  return surface;
}

interface BuiltAction {
  exportedName: string;
  /** By the file of each page that can run it. */
  workers: Record<string, unknown>;
}

/** The server actions of the build, each with its id and a page to post it to. */
export function readBuiltActions() {
  const manifest = JSON.parse(readFileSync(".next/server/server-reference-manifest.json", "utf8"));
  return Object.entries<BuiltAction>(manifest.node).map(([id, { exportedName, workers }]) => ({
    id,
    name: exportedName,
    route: routeOf(Object.keys(workers)[0]),
  }));
}
