import type { Database } from "@/db/connection";
import type { LogDefinition, Stream } from "@/db/log/log";
import type { Source } from "@/db/schema/sources";
import { Problem } from "@/lib/problem";
import { SECOND } from "@/lib/time/duration";
import { errorCode } from "@/lib/to-problem";
import { readCatalog } from "./catalog";
import { connectCopyStorm, type Purpose, schemaOf } from "./connect";
import { defineCopyStormLog } from "./copystorm-log";
import { defineMedicLog } from "./medic-log";

type Logs = Record<Stream, LogDefinition>;

/** CopyStorm alters its tables when it is upgraded, so what the catalog said is not kept for long. */
const CATALOG_TTL_MS = 5 * SECOND;

const recent = new WeakMap<Database, { schema: string | undefined; until: number; logs: Promise<Logs> }>();

export async function openCopyStorm(source: Source, purpose: Purpose): Promise<{ db: Database; logs: Logs }> {
  const db = connectCopyStorm(source, purpose);
  const schema = schemaOf(source);
  let entry = recent.get(db);
  if (!entry || entry.schema !== schema || entry.until < Date.now()) {
    entry = { schema, until: Date.now() + CATALOG_TTL_MS, logs: defineLogs(db, schema) };
    recent.set(db, entry);
    entry.logs.catch(() => recent.delete(db));
  }
  const logs = await entry.logs;
  return { db: connectCopyStorm(source, purpose, { hashJoinsOnly: !logs.jobs.childrenIndexed }), logs };
}

async function defineLogs(db: Database, schema: string | undefined): Promise<Logs> {
  const catalog = await readCatalog(db, schema).catch(explainRefusedSetting);
  return { jobs: defineCopyStormLog(catalog), medic: defineMedicLog(catalog) };
}

/** Anywhere but in a connection's first query, these codes would mean a fault of ours. */
function explainRefusedSetting(error: unknown): never {
  if (!["22023", "42704"].includes(errorCode(error) ?? "")) throw error;
  throw new Problem(
    "unavailable",
    "The database doesn't know the source's time zone, or a parameter in its address. `stormlog doctor` says which.",
  );
}
