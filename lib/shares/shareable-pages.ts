import { Problem } from "@/lib/problem";

interface Shareable {
  route: string;
  label: string;
  /** Where the page's range starts when the address names none. A page of one thing has no range. */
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
} satisfies Record<string, Shareable>;

export type PageKind = keyof typeof SHAREABLE_PAGES;

export interface ShareablePage extends Shareable {
  kind: PageKind;
  /** The route's dynamic segments, by name. */
  names: Record<string, string>;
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

function matchRoute(route: string, pathname: string): Record<string, string> | null {
  const match = new RegExp(`^${route.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(pathname);
  if (!match) return null;
  try {
    const names = Object.entries(match.groups ?? {}).map(([name, text]) => [name, decodeURIComponent(text)] as const);
    return names.some(([, text]) => text.includes("\0")) ? null : Object.fromEntries(names);
  } catch {
    // Malformed percent-encoding names no page.
    return null;
  }
}

export function titleOf({ label, names }: ShareablePage): string {
  return names.id ? `${label} ${names.id}` : label;
}
