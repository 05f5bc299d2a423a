import postgres, { type Sql } from "postgres";
import { type Columns, type Layout, locateColumns, missingColumns } from "@/collectors/rows/columns";
import { defaultTls } from "@/lib/postgres/default-tls";
import { isProblem, Problem } from "@/lib/problem";
import { MINUTE } from "@/lib/time/duration";

const CONNECT_TIMEOUT_SECONDS = 10;
const STATEMENT_TIMEOUT = 5 * MINUTE;

export interface ForeignTable<Field extends string> {
  /** Quoted, with its schema. */
  name: string;
  columns: Columns<Field>;
  types: string[];
}

/** Runs `read` in a read-only transaction with a time limit, and closes the connection whatever happens. */
export async function* readingFrom<Step>(
  url: string,
  signal: AbortSignal,
  read: (sql: Sql) => AsyncIterable<Step>,
): AsyncGenerator<Step> {
  signal.throwIfAborted();
  const sql = connect(url);
  const close = (): Promise<void> => sql.end({ timeout: 0 });
  signal.addEventListener("abort", close);
  try {
    await sql`begin read only`;
    await sql`
      select set_config('statement_timeout', ${String(STATEMENT_TIMEOUT)}, true),
        set_config('TimeZone', 'UTC', true), set_config('DateStyle', 'ISO', true)`;
    yield* read(sql);
  } catch (error) {
    signal.throwIfAborted();
    if (isProblem(error) || !(error instanceof Error && "code" in error)) throw error;
    throw new Problem("unavailable", `The database can't be read: ${error.message || error.code}`, { cause: error });
  } finally {
    signal.removeEventListener("abort", close);
    await close();
  }
}

function connect(url: string): Sql {
  try {
    return postgres(url.trim(), {
      ssl: defaultTls(url.trim()),
      max: 1,
      max_lifetime: null,
      prepare: false,
      connect_timeout: CONNECT_TIMEOUT_SECONDS,
      onnotice: () => {},
      connection: { application_name: "stormlog" },
    });
  } catch {
    // The driver's own error would quote the password.
    throw new Problem("invalid", "The PostgreSQL address is malformed. Percent-encode any symbols in its password.");
  }
}

/** Finds a table or view through the catalog, so that no setting is ever put into SQL. */
export async function findTable<Field extends string>(
  sql: Sql,
  wanted: string,
  layout: Layout<Field>,
): Promise<ForeignTable<Field>> {
  const plain = wanted.replaceAll('"', "");
  const found = await sql<{ name: string; exact: boolean; names: string[]; types: string[] }[]>`
    select format('%I.%I', nspname, relname) as name,
      ${plain}::text in (relname::text, nspname || '.' || relname) as exact,
      array_agg(attname::text order by attnum) as names,
      array_agg(atttypid::regtype::text order by attnum) as types
    from pg_class
    join pg_namespace on pg_namespace.oid = relnamespace
    join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
    where relkind in ('r', 'p', 'v', 'm', 'f')
      and lower(${plain}::text) in (lower(replace(relname, '"', '')), lower(replace(nspname || '.' || relname, '"', '')))
    group by nspname, relname
    order by 1`;

  const exact = found.filter((table) => table.exact);
  const [table, ...rivals] = exact.length > 0 ? exact : found;
  if (!table) throw new Problem("not-found", `The database has no table ${wanted}.`);
  if (rivals.length > 0) {
    throw new Problem("invalid", `${wanted} could be ${found.map(({ name }) => name).join(" or ")}. Name one of them.`);
  }
  const missing = missingColumns(layout, table.names);
  if (missing.length > 0) {
    throw new Problem(
      "invalid",
      `${table.name} has no column ${missing.join(" or ")}. It has ${table.names.join(", ")}.`,
    );
  }
  return { name: table.name, columns: locateColumns(layout, table.names), types: table.types };
}
