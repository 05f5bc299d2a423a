import { settings } from "@/lib/settings";
import { connect, type Database, disconnect } from "./connection";
import { migrate } from "./migrate";

const POOL_SIZE = 8;
const STATEMENT_SECONDS = 120;
/** A migration may rewrite a table of any size. */
const MIGRATION_SECONDS = 24 * 60 * 60;

/** Stormlog's own database. Inside a transaction use the transaction, since the embedded one is a single connection. */
export function store(): Database {
  const url = settings().DATABASE_URL;
  if (!url) return connect("store", { embedded: "database" });
  return connect("store", { url, timeZone: "UTC", poolSize: POOL_SIZE, statementSeconds: STATEMENT_SECONDS });
}

export async function migrateStore(): Promise<void> {
  const url = settings().DATABASE_URL;
  if (!url) return migrate(store());
  try {
    await migrate(connect("migration", { url, timeZone: "UTC", poolSize: 1, statementSeconds: MIGRATION_SECONDS }));
  } finally {
    await disconnect("migration");
  }
}
