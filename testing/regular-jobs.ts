import type { Sql } from "postgres";

/**
 * Adds clean one-minute jobs of a config, `every` apart, the last of which started `lastAgo` ago. Both are intervals
 * as PostgreSQL spells them. Answers the last one's id.
 */
export async function insertRegularJobs(
  sql: Sql,
  config: string | null,
  { count = 100, every = "1 hour", lastAgo = "10 minutes", directory = "/etc/copystorm", tables = ["Account"] } = {},
): Promise<number> {
  const [{ id }] = await sql`
    with added as (
      insert into copyforcejob (jobid, starttime, endtime, elapsedtime, ncopied, ntransactions, nexceptions, configfilename, configfiledir)
      select (select coalesce(max(jobid), 0) from copyforcejob) + n, start, start + interval '1 minute', 60, n, 10, 0, ${config}::text, ${directory}::text
      from generate_series(1, ${count}::int) as n,
        lateral (select now()::timestamp - ${lastAgo}::text::interval - (${count}::int - n) * ${every}::text::interval as start) as times
      returning jobid, starttime, endtime
    ), copies as (
      insert into copyforcejobtable (jobid, tablename, starttime, endtime, nread, ncopied, ndeleted, elapsedtime)
      select jobid, name, starttime, endtime, 5, 5, 0, 60 from added, unnest(string_to_array(${tables.join()}::text, ',')) as name
    )
    select max(jobid) as id from added`;
  return id;
}

/** Makes a table fail in these jobs, with a message that quotes a customer's record. */
export async function failTable(sql: Sql, table: string, fromJobId: number, toJobId = fromJobId) {
  const inJobs = sql`jobid between ${fromJobId}::int and ${toJobId}::int`;
  await sql`update copyforcejob set nexceptions = 1 where ${inJobs}`;
  await sql`delete from copyforcejobtable where ${inJobs} and tablename = ${table}`;
  await sql`
    insert into copyforcejobexception
    select jobid, '0', ${table}::text, 'value too long: PRIVATE-RECORD', E'org.postgresql.util.PSQLException: value too long: PRIVATE-RECORD\n\tat a.B.c(B.java:1)', starttime
    from copyforcejob where ${inJobs}`;
}
