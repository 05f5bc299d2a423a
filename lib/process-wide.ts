/** One value for the whole process. The command and the web app are separate bundles, so a module variable would be two. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as Record<symbol, unknown>;
  const key = Symbol.for(`stormlog.${name}`);
  holder[key] ??= create();
  return holder[key] as Value;
}
