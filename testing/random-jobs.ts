import type { Sql } from "postgres";

/**
 * Adds awkward jobs by plain SQL, the same ones for the same seed: ties, NULLs, microseconds, gaps in the ids and a few
 * starts out of order. They end at the present and go back `days`.
 */
export async function insertRandomJobs(
  sql: Sql,
  { count, days, seed = 0.5, firstId = 1 }: { count: number; days: number; seed?: number; firstId?: number },
) {
  await sql.begin(async (tx) => {
    await tx`select setseed(${seed})`;
    await tx`
      insert into copyforcejob (jobid, starttime, endtime, elapsedtime, ncopied, ndeleted, ntransactions, nexceptions,
        configfilename, configfiledir, copystormversion)
      select ${firstId}::int + n * 2, case when random() > 0.01 then start end, start + interval '90 s',
        case when random() > 0.03 then floor(random() * 4) * 30.5 end, nullif(floor(random() * 6), 0), floor(random() * 3),
        floor(random() * 100), (random() < 0.1)::int,
        (array['sales', 'support', null])[1 + floor(random() * 3)], '/etc/' || (n % 2), '10.' || (n * 3 / ${count}::int)
      from (
        select n, date_trunc('hour', now()::timestamp - (${count}::int - n + case when random() < 0.02 then 500 else 0 end)
          * ${days}::float8 / ${count}::int * interval '1 day') + floor(random() * 3) * interval '1 microsecond' as start
        from generate_series(0, ${count}::int - 1) as n) as starts`;
    await tx`
      insert into copyforcejobtable (jobid, tablename, nread, ncopied, nperminute, elapsedtime, startsize, endsize)
      select jobid, name, floor(random() * 1000), nullif(floor(random() * 9), 0), floor(random() * 500), floor(random() * 5) / 2,
        3000000000 + jobid, 3000000000 + jobid + floor(random() * 100)
      from copyforcejob, unnest(array['Account', 'Case', 'Lead']) as name
      where jobid between ${firstId}::int and ${firstId + count * 2 - 1}::int and hashtext(name || jobid) % 3 <> 0`;
  });
}
