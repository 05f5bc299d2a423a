import { settings } from "@/lib/settings";
import { connect, type Database } from "./connection";

const POOL_SIZE = 8;
const STATEMENT_SECONDS = 120;

/** Stormlog's own database. Inside a transaction use the transaction, since the embedded one is a single connection. */
export function store(): Database {
  const url = settings().DATABASE_URL;
  if (!url) return connect("store", { embedded: "database" });
  return connect("store", { url, timeZone: "UTC", poolSize: POOL_SIZE, statementSeconds: STATEMENT_SECONDS });
}
