import type { Source } from "@/db/schema/sources";
import { hasRole, type Reader } from "@/lib/access";
import { paths } from "@/lib/paths";

/** Where to look into a source's trouble. Only admins can open its settings. */
export function sourcePath(reader: Reader, { name }: Source): string {
  return hasRole(reader, "admin") ? paths.settings("sources", name) : paths.jobs({ source: name });
}
