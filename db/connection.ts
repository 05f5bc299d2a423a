import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql } from "postgres";
import { defaultTls } from "@/lib/postgres/default-tls";
import { processWide } from "@/lib/process-wide";
import { connectEmbedded, type EmbeddedName, releaseEmbedded } from "./embedded/connect";

export type Database = PostgresJsDatabase & { $client: Sql };
export type Transaction = Parameters<Parameters<Database["transaction"]>[0]>[0];
export type Executor = Database | Transaction;

export interface ServerTarget {
  url: string;
  /** The zone in which zoneless timestamps are read. */
  timeZone: string;
  poolSize: number;
  statementSeconds: number;
  plannerSettings?: Record<string, string>;
}

type Target = ServerTarget | { embedded: EmbeddedName };

interface Pool {
  target: Target;
  db: Database;
}

/** How long after the server's own time limit we give up on a server that has stopped answering. */
const SILENCE_SECONDS = 5;

function pools(): Map<string, Pool> {
  return processWide("pools", () => new Map());
}

/** The process's pool of that name. When its target changes, a new pool replaces it. */
export function connect(name: string, target: Target): Database {
  const pool = pools().get(name);
  if (pool && JSON.stringify(pool.target) === JSON.stringify(target)) return pool.db;
  void pool?.db.$client.end({ timeout: SILENCE_SECONDS });

  const client = "embedded" in target ? postgres(embeddedOptions(target.embedded)) : connectServer(target);
  const db = drizzle(client, { casing: "snake_case" });
  pools().set(name, { target, db });
  return db;
}

export async function disconnect(name: string): Promise<void> {
  const pool = pools().get(name);
  if (!pool) return;
  pools().delete(name);
  await pool.db.$client.end({ timeout: SILENCE_SECONDS });
  if ("embedded" in pool.target) await releaseEmbedded(pool.target.embedded);
}

export async function disconnectAll(): Promise<void> {
  await Promise.all([...pools().keys()].map(disconnect));
}

function connectServer(target: ServerTarget): Sql {
  const client = postgres(target.url, serverOptions(target));
  // Drizzle prepares only queries that have a name. Unprepared, each is parsed afresh and takes two round trips.
  const { unsafe } = client;
  const prepared = (text: string, parameters?: never[]): unknown => unsafe(text, parameters, { prepare: true });
  return Object.assign(client, { unsafe: prepared });
}

function serverOptions(target: ServerTarget): Options<Record<string, never>> {
  const { timeZone, poolSize, statementSeconds, plannerSettings } = target;
  return {
    max: poolSize,
    ssl: defaultTls(target.url),
    connect_timeout: SILENCE_SECONDS,
    query_timeout: statementSeconds + SILENCE_SECONDS,
    queue_timeout: statementSeconds,
    idle_timeout: 300,
    // Frees the memory that prepared statements hold on the server.
    max_lifetime: 900,
    backoff: () => 0.2,
    fetch_types: false,
    onnotice: () => {},
    connection: {
      application_name: "stormlog",
      TimeZone: timeZone,
      DateStyle: "ISO",
      statement_timeout: statementSeconds * 1000,
      // Compiling takes longer than any of our queries run.
      jit: "off",
      // The best plan depends on how many job ids a range spans.
      plan_cache_mode: "force_custom_plan",
      ...plannerSettings,
    },
  };
}

function embeddedOptions(name: EmbeddedName): Options<Record<string, never>> {
  return {
    socket: () => connectEmbedded(name),
    max: 1,
    ssl: false,
    // Other commands share the one session, so nothing may outlive a transaction.
    prepare: false,
    fetch_types: false,
    connect_timeout: 120,
    // Turns a query on the pool from inside a transaction, which would wait for ever, into an error.
    queue_timeout: 60,
    backoff: () => 0.1,
    onnotice: () => {},
  } as Options<Record<string, never>>;
}
