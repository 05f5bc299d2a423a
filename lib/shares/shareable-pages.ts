import { Problem } from "@/lib/problem";

interface Shareable {
  route: string;
  label: string;
  /** Where the page's range starts when the address names none. A page of one job has no range. */
  defaultFrom?: string;
}

/** The only pages that a link can publish. */
const SHAREABLE_PAGES = {
  overview: { route: "/", label: "Overview", defaultFrom: "now-30d" },
  jobs: { route: "/jobs", label: "Jobs", defaultFrom: "all" },
  job: { route: "/jobs/:source/:id", label: "Job" },
  medic: { route: "/medic", label: "Medic runs", defaultFrom: "all" },
  run: { route: "/medic/:source/:id", label: "Medic run" },
  tables: { route: "/tables", label: "Tables", defaultFrom: "all" },
  table: { route: "/tables/:source/:id", label: "Table", defaultFrom: "all" },
  exception: { route: "/exceptions/occurrences/:source/:stream/:jobKey/:id", label: "Exception" },
  group: { route: "/exceptions/:group", label: "Exception group", defaultFrom: "all" },
} satisfies Record<string, Shareable>;

const NO_NAMES = { source: "", stream: "", jobKey: "", id: "", group: "" };

export type PageKind = keyof typeof SHAREABLE_PAGES;

/** A route's dynamic segments. Those that it lacks are empty. */
export type Names = typeof NO_NAMES;

export interface ShareablePage extends Shareable {
  kind: PageKind;
  names: Names;
}

export function findShareablePage(pathname: string): ShareablePage | null {
  for (const [kind, page] of Object.entries(SHAREABLE_PAGES)) {
    const names = matchRoute(page.route, pathname);
    if (names) return { ...page, kind: kind as PageKind, names };
  }
  return null;
}

export function readPath(path: string): { page: ShareablePage; pathname: string; params: URLSearchParams } {
  const [pathname = ""] = path.split("?");
  const page = findShareablePage(pathname);
  if (page) return { page, pathname, params: new URLSearchParams(path.slice(pathname.length)) };
  const routes = Object.values(SHAREABLE_PAGES).map(({ route }) => route);
  throw new Problem("invalid", `path: must be a page that can be shared: ${routes.join(", ")}`);
}

export function titleOf({ label, names: { id, jobKey, group } }: ShareablePage): string {
  return [label, id || group, jobKey && `of job ${jobKey}`].filter(Boolean).join(" ");
}

function matchRoute(route: string, pathname: string): Names | null {
  // A group's id is hexadecimal, which tells it from the list at /exceptions/occurrences.
  const pattern = route.replace(/:(\w+)/g, (_, name) => `(?<${name}>${name === "group" ? "[0-9a-f]+" : "[^/]+"})`);
  const match = new RegExp(`^${pattern}$`).exec(pathname);
  if (!match || pathname.includes("%00")) return null;
  try {
    const names = Object.entries(match.groups ?? {}).map(([name, text]) => [name, decodeURIComponent(text)]);
    return { ...NO_NAMES, ...Object.fromEntries(names) };
  } catch {
    // Malformed percent-encoding names no page.
    return null;
  }
}
