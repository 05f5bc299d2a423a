import { connect, type Database } from "@/db/connection";
import type { Source } from "@/db/schema/sources";
import { unseal } from "@/lib/sealed";
import { settings } from "@/lib/settings";

/** Each purpose has a small pool of its own, so that neither indexing nor a purge holds up a page. */
const POOLS = {
  read: { poolSize: 4, statementSeconds: 20 },
  background: { poolSize: 2, statementSeconds: 120 },
  purge: { poolSize: 2, statementSeconds: 600 },
};

export type Purpose = keyof typeof POOLS;

export function connectCopyStorm(source: Source, purpose: Purpose, { hashJoinsOnly = false } = {}): Database {
  if (source.origin === "demo") return connect("demo", { embedded: "demo" });
  const { url = "", purgeUrl } = loginsOf(source);
  return connect(`source ${source.id} ${purpose}${hashJoinsOnly ? " unindexed" : ""}`, {
    url: (purpose === "purge" && purgeUrl) || url,
    timeZone: source.timeZone,
    plannerSettings: {
      // Starting workers takes several milliseconds, which only a scan of millions of rows repays.
      parallel_setup_cost: "5000",
      // Without indexes, one low estimate would have the planner scan a table once for each job.
      ...(hashJoinsOnly && { enable_nestloop: "off" }),
    },
    ...POOLS[purpose],
  });
}

export function loginsOf(source: Source): { url?: string; purgeUrl?: string } {
  if (source.sealedSecrets) return unseal(source.sealedSecrets);
  return { url: settings().COPYSTORM_DATABASE_URL, purgeUrl: settings().COPYSTORM_PURGE_URL };
}

export function schemaOf(source: Source): string | undefined {
  return typeof source.settings.schema === "string" ? source.settings.schema : undefined;
}
