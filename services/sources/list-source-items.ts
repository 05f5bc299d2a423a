import { listSources } from "@/db/queries/sources";
import type { Source } from "@/db/schema/sources";
import { assertRole, type Member } from "@/lib/access";
import { settings } from "@/lib/settings";
import type { SourceItem } from "@/lib/sources/source-item";
import { readCollectionStatus } from "@/services/collection/collection-status";
import { readableSecrets, takesOnlyFiles } from "@/services/collection/source-settings";

export async function listSourceItems(actor: Member): Promise<SourceItem[]> {
  assertRole(actor, "admin");
  return Promise.all((await listSources(actor)).map(toSourceItem));
}

export async function toSourceItem(source: Source): Promise<SourceItem> {
  const { name, kind, origin } = source;
  return { name, kind, origin, location: locationOf(source), collection: await readCollectionStatus(source) };
}

function locationOf(source: Source): string | null {
  if (source.origin === "demo") return "Invented data";
  if (source.kind !== "copystorm" && takesOnlyFiles(source)) return "Imported files";
  if (source.origin === "environment") return withoutLogin(settings().COPYSTORM_DATABASE_URL ?? "");

  const { url, databaseUrl } = readableSecrets(source);
  return withoutLogin(String(url ?? databaseUrl ?? source.settings.apiUrl ?? source.settings.loginUrl));
}

/** A password with a bare slash in it would pass for a path, so only what follows the last `@` is read. */
function withoutLogin(address: string): string | null {
  if (/\?.*@/.test(address)) return null;
  const url = URL.parse(address.replace(/\/\/.*@/s, "//"));
  return url && url.host + url.pathname.replace(/\/$/, "");
}
