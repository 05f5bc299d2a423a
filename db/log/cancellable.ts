import { drizzle } from "drizzle-orm/postgres-js";
import type { Sql } from "postgres";
import type { Database } from "@/db/connection";
import type { Log } from "./log";

/** Runs queries that the source's server stops as soon as `signal` aborts. */
export async function cancellable<Result>(
  log: Log,
  signal: AbortSignal,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  // The demo and collected rows may live in the embedded database, which takes no cancel requests.
  if (log.source.origin === "demo" || log.source.kind !== "copystorm") return work(log.db);

  // A cancel request hits whatever its connection is running, so that connection must be ours alone.
  const connection = await log.db.$client.reserve().signal(signal);
  const client = {
    options: log.db.$client.options,
    unsafe: (text: string, parameters: never[]) => connection.unsafe(text, parameters).signal(signal),
  };
  try {
    return await work(drizzle({ client: client as Sql, casing: "snake_case" }));
  } finally {
    connection.release();
  }
}
