import { readdirSync, readFileSync } from "node:fs";
import { minBy } from "es-toolkit/array";
import { expect, test } from "vitest";
import { readSurface } from "@/e2e/access/surface";
import { archiveCases } from "./suites/archives";
import { ODD_ROW_CASES } from "./suites/awkward";
import { EXPORTS } from "./suites/exports";
import { linkCase } from "./suites/first-start";
import { CASES } from "./suites/requests";
import { UPLOAD_ROUTE, UPLOADED_CASES, UPLOADED_EXPORTS } from "./suites/uploads";

/** Its time is an identity provider's. */
const NOT_TIMED = ["GET /login/sso"];

const { pages, routes } = readSurface();
const surface = [...pages.map((page) => `GET ${page}`), ...routes];

/** The route that a case's name begins with. As in the router, a fixed segment goes before a variable one. */
function routeOf(name: string) {
  const [, method = "GET", path] = /^(?:([A-Z]+) )?([^ ,]+)/.exec(name);
  const fits = (route: string) =>
    new RegExp(`^${route.replace(/\[\.{3}\w+\]/, ".+").replace(/\[\w+\]/g, "[^/]+")}$`).test(`${method} ${path}`);
  return minBy(surface.filter(fits), (route) => route.split("[").length);
}

test("every page and route is timed", () => {
  const cases = [
    ...CASES,
    ...ODD_ROW_CASES,
    ...UPLOADED_CASES,
    ...archiveCases("", 0),
    linkCase("set-up"),
    linkCase("welcome"),
  ];
  const timed = [UPLOAD_ROUTE, ...cases.map(({ name }) => name)].map(routeOf);
  expect(surface.filter((route) => !timed.includes(route))).toEqual(NOT_TIMED);
});

test("every export is timed", () => {
  const lists = routes.filter(
    (route) =>
      route.startsWith("GET /api/v1/") &&
      readFileSync(`app${route.slice(4)}/route.ts`, "utf8").includes("defineListEndpoint("),
  );
  const timed = Object.keys({ ...EXPORTS, ...UPLOADED_EXPORTS }).map((list) => routeOf(`/api/v1/${list}`));
  expect(timed.sort()).toEqual(lists.sort());
});

test("every command is timed", () => {
  const suites = readdirSync("bench/suites").map((file) => readFileSync(`bench/suites/${file}`, "utf8"));
  const commands = readdirSync("cli/commands").flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
  const isTimed = (command: string) => suites.some((text) => new RegExp(`(\\["|stormlog )${command}\\b`).test(text));
  expect(commands.filter((command) => !isTimed(command))).toEqual([]);
});
