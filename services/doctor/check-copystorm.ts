import { randomUUID } from "node:crypto";
import { connect, type Database, disconnect } from "@/db/connection";
import { type Catalog, readCatalog } from "@/db/copystorm/catalog";
import { connectCopyStorm, loginsOf, schemaOf } from "@/db/copystorm/connect";
import { readSession, type Session } from "@/db/copystorm/session";
import type { Source } from "@/db/schema/sources";
import type { SourceCheck } from "@/lib/sources/source-check";
import { attempt } from "./attempt";
import { checkPurgeRights, checkReadRights } from "./check-rights";
import { checkColumns, checkIndexes, checkTables } from "./check-tables";
import { checkTimeZone } from "./check-time-zone";

const STATEMENT_SECONDS = 20;

export function checkCopyStorm(source: Source): Promise<SourceCheck[]> {
  return attempt("Connection", () =>
    withConnection(source, "url", async (db) => {
      const session = await readSession(db);
      return [checkConnection(session), ...(await attempt("Tables", () => checkContents(source, db, session)))];
    }),
  );
}

async function checkContents(source: Source, db: Database, session: Session): Promise<SourceCheck[]> {
  const catalog = await readCatalog(db, schemaOf(source));
  return [
    checkTables(catalog),
    checkColumns(catalog),
    checkReadRights(catalog, session),
    ...(await attempt("Purging", () => checkPurging(source, catalog))),
    checkIndexes(catalog),
    ...(await attempt("Time zone", () => checkTimeZone(db, catalog, source.timeZone))),
  ];
}

function checkConnection({ version, database, user, isEncrypted, isLocal }: Session): SourceCheck {
  const connected = `Connected to ${database} as ${user}, on PostgreSQL ${version}`;
  if (isEncrypted) return { subject: "Connection", level: "ok", message: `${connected}, over TLS.` };
  if (isLocal) return { subject: "Connection", level: "ok", message: `${connected}.` };
  return {
    subject: "Connection",
    level: "warning",
    message: `${connected}, without TLS. Log text crosses the network in the clear.`,
  };
}

function checkPurging(source: Source, read: Catalog): Promise<SourceCheck[]> {
  return withConnection(source, "purgeUrl", async (db) => {
    const catalog = await readCatalog(db, schemaOf(source));
    if (catalog.identity === read.identity) return [checkPurgeRights(catalog, await readSession(db))];
    return [
      {
        subject: "Purging",
        level: "problem",
        message: "The purge login leads to another database than the one that is read.",
      },
    ];
  });
}

/** A connection of its own, so that trying other settings leaves the source's pools alone. */
async function withConnection<Result>(
  source: Source,
  login: "url" | "purgeUrl",
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  if (source.origin === "demo") return work(connectCopyStorm(source, "read"));
  const logins = loginsOf(source);
  const url = logins[login] ?? logins.url ?? "";
  const pool = `doctor ${randomUUID()}`;
  try {
    return await work(
      connect(pool, { url, timeZone: source.timeZone, poolSize: 1, statementSeconds: STATEMENT_SECONDS }),
    );
  } finally {
    await disconnect(pool);
  }
}
