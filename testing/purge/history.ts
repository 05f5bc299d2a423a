import type { Sql } from "postgres";

/**
 * Clean jobs of one config, spread evenly from 400 to 100 days ago, and one more from two days ago. Every tenth of the
 * old ones has an exception. So a purge at 90 days takes exactly jobs 1 to `jobs`.
 */
export async function fillHistory(sql: Sql, { jobs = 20, tables = 3, fieldChanges = 0 } = {}) {
  await sql`
    insert into copyforcejob (jobid, starttime, endtime, elapsedtime, ncopied, nexceptions, configfilename)
    select id, at, at + interval '1 minute', 60, id, (id % 10 = 0 and id <= ${jobs})::integer, 'main.copyStorm'
    from generate_series(1, ${jobs}::integer + 1) as id, lateral (select now() - interval '1 day' *
      case when id > ${jobs} then 2 else 400 - 300.0 * id / ${jobs}::integer end as at) as start`;
  await sql`
    insert into copyforcejobtable (jobid, tablename, starttime, endtime, nread, ncopied, elapsedtime)
    select jobid, 'Table' || n, starttime, endtime, n, jobid, 1 / 3::float8
    from copyforcejob, generate_series(1, ${tables}::integer) as n`;
  await sql`
    insert into copyforcejobexception (jobid, exceptionid, message, traceback, exceptiontime)
    select jobid, '0', 'Record ' || jobid || ' is "odd", very', e'java.lang.IllegalStateException: odd\n\tat a.B.c(B.java:1)', endtime
    from copyforcejob where nexceptions > 0`;
  // Each change stands twice, far apart in the table.
  await sql`
    insert into copyforcefieldhistory (id, tablename, fieldname, oldvalue, newvalue, createddate)
    select 'id' || n, case when n % 2 = 0 then 'Account' else 'Case' end, 'Name', null, '',
      now() - interval '100 days' - (n * 7919 % 1000) * interval '20 minutes'
    from generate_series(1, 2) as copy, generate_series(1, ${fieldChanges}::integer / 2) as n order by copy, n`;
}

/** Every row of every CopyStorm table as text, by the table's name in lower case, whatever its schema or spelling. */
export async function readContents(sql: Sql) {
  const tables = await sql`
    select lower(relname) as name, oid::regclass::text as path from pg_class
    where relname ilike 'copyforce%' and relkind in ('r', 'p') and not relispartition`;
  const contents: Record<string, string[]> = {};
  for (const { name, path } of tables) {
    contents[name] = (await sql.unsafe(`select t::text as row from ${path} as t order by 1`)).map(({ row }) => row);
  }
  return contents;
}

/** The rows that each table has lost, leaving out the tables that have lost none. */
export function lostRows(before: Record<string, string[]>, after: Record<string, string[]>) {
  return nonZero(
    Object.fromEntries(Object.keys(before).map((name) => [name, before[name].length - after[name].length])),
  );
}

export function nonZero(counts: Record<string, number>) {
  return Object.fromEntries(
    Object.entries(counts).flatMap(([name, count]) => (count ? [[name.toLowerCase(), count]] : [])),
  );
}

export async function jobIds(sql: Sql) {
  return (await sql`select jobid from copyforcejob order by 1`).map((row) => row.jobid);
}
