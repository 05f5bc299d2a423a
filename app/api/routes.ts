/** Route modules by their path under app/api/, such as `v1/jobs/[source]/[id]/route.ts`. */
export type RouteModules = Record<string, Record<string, unknown>>;

/** Found by the bundler, so that no endpoint can be left out of the API's description. */
export async function apiRoutes(): Promise<RouteModules> {
  const loaders = import.meta.glob(["./v1/**/route.ts", "./metrics/route.ts", "!./v1/openapi.json/route.ts"]);
  const modules = Object.entries(loaders).map(async ([file, load]) => [file.slice("./".length), await load()]);
  return Object.fromEntries(await Promise.all(modules));
}
