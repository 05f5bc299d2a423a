import type { TestDatabase } from "./database";

export const MARKUP = "<img src=x onerror=alert(1)>";
export const LONG_OUTPUT_LINES = 800_000;

/**
 * Logs small enough to reason about. Jobs 1 to 120 run hourly from 1 March 2026, `sales` and `support` in turn, and
 * every tenth has an exception. Job 121 is a slow one, 122 has 2,000 tables and 10,000 exceptions, 123 is NULL
 * throughout, and 124 has markup for a name. Medic has a run in each status, the first with 9 MB of output.
 */
export async function fillJobLogs(sql: TestDatabase["sql"]) {
  await sql.unsafe(`
    insert into CopyForceJob (jobId, startTime, endTime, elapsedTime, nCopied, nDeleted, nImagesRead, nImagesCopied,
      nFieldHistory, nArchived, nTransactions, nExceptions, configFileName, configFileDir, copyStormVersion, copyStormDir, processId)
    select id, start, start + seconds * interval '1 second', seconds, 1000 + id, 11, 12, 13, 14, 15, 16, (id % 10 = 0)::int,
      case when id % 2 = 1 then 'sales' else 'support' end || '.copyStorm', '/etc/configs',
      case when id < 100 then '10.54.2' else '11.60.1' end, '/opt/copystorm', 4242
    from generate_series(1, 121) as id,
      lateral (select timestamp '2026-02-28 23:30' + id * interval '1 hour' as start,
        case when id = 121 then 400 else 60 + id % 7 end as seconds) as timing;

    insert into CopyForceJobTable (jobId, tableName, startTime, endTime, elapsedTime, nRead, nCopied, nSkipped)
    select jobId, name, startTime, startTime + seconds * interval '1 second', seconds, read, read - 7, 7
    from CopyForceJob, lateral (values
      ('Account', case when jobId = 121 then 390 else 50 end, 500),
      ('Contact', case when jobId = 121 then 120 else 20 end, case when jobId = 121 then 3000 else 500 end),
      (case when jobId in (7, 8) then 'Rare__c' end, 1, 10)) as copies (name, seconds, read)
    where name is not null;

    insert into CopyForceJobException
    select jobId, '0', 'Account', 'QUERY_TIMEOUT: The query ran too long', null, startTime from CopyForceJob where nExceptions > 0;

    insert into CopyForceJob (jobId, startTime, endTime, elapsedTime, nExceptions, configFileName) values
      (122, '2026-03-06 02:00', '2026-03-06 03:00', 3600, 10000, 'everything.copyStorm'),
      (123, null, null, null, null, null),
      (124, '2026-03-06 23:30', '2026-03-06 23:31', 60, 0, '${MARKUP}');
    insert into CopyForceJobTable (jobId, tableName, startTime, elapsedTime, nRead)
    select 122, 'Object' || n, timestamp '2026-03-06 02:00' + n * interval '1 second', n % 50, n from generate_series(1, 2000) as n;
    insert into CopyForceJobTable (jobId, tableName) values (123, 'Account');
    insert into CopyForceJobException
    select 122, n::text, 'Object1', 'Row ' || n || ' was refused', null, '2026-03-06 02:10' from generate_series(0, 9999) as n;
    insert into CopyForceDDLLog values ('Account', 'ALTER TABLE Account ADD Region__c text', null, '2026-03-06 00:31');

    insert into CopyForceMedicJob (jobId, startTime, endTime, nExceptions, toolName, status, output) values
      (1, '2026-03-01', '2026-03-01 00:10', 0, 'countRecords', 'Finished',
        (select string_agg('line ' || n, E'\\n') || E'\\n🙂 the end' from generate_series(1, ${LONG_OUTPUT_LINES}) as n)),
      (2, null, null, null, 'fixDeleted', 'Pending', null),
      (3, '2026-03-02', '2026-03-02 00:10', 1, 'fixDeleted', 'Finished', '${MARKUP}'),
      (4, '2026-03-03', null, 0, 'refreshFormulas', 'Running', null),
      (5, '2026-03-04', '2026-03-04 00:10', 0, 'fixDeleted', 'Cancelled', null),
      (6, '2026-03-05', '2026-03-05 00:10', 0, 'fixDeleted', 'Error', null),
      (7, now() at time zone 'UTC' - interval '2 hours', null, 0, 'countRecords', 'Running', null);
    insert into CopyForceMedicJobException values (3, 0, 'INVALID_SESSION_ID: The session expired', null, '2026-03-02 00:05');
  `);
}
