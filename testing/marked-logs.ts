import type { Sql } from "postgres";

/** Planted in the fields that a share link shows only when its maker includes text. */
export const TEXT_MARKERS = {
  message: "MARKER_MESSAGE",
  cause: "markercause",
  frame: "markerframe",
  command: "markercommand",
  commandFailure: "markerddlfailure",
  output: "markeroutput",
  medicMessage: "markermedicmessage",
};

/** Planted in the fields that no share link ever shows. */
export const PRIVATE_MARKERS = {
  configDirectory: "markerconfigdir",
  installDirectory: "markerinstalldir",
  processId: "987654321",
  oldValue: "markeroldvalue",
  newValue: "markernewvalue",
};

/**
 * Sixty hourly jobs of the config `sales`, job n lasting n seconds, and job 61 of `payroll`. Job 60 has an exception and
 * a failed schema change, and Medic run 1 an exception.
 */
export async function fillMarkedLogs(sql: Sql) {
  const { message, cause, frame, command, commandFailure, output, medicMessage } = TEXT_MARKERS;
  const { configDirectory, installDirectory, processId, oldValue, newValue } = PRIVATE_MARKERS;
  const traceback = `java.sql.SQLException: ${message}: refused\n\tat com.example.Writer.${frame}(Writer.java:1)
Caused by: java.io.IOException: ${cause}\n\tat com.example.Socket.read(Socket.java:2)`;
  await sql.unsafe(`
    insert into copyforcejob (jobid, starttime, endtime, elapsedtime, ncopied, nexceptions, configfilename,
        configfiledir, copystormdir, copystormversion, processid)
      select n, at, at + make_interval(secs => n), n, 10, (n = 60)::int, case n when 61 then 'payroll' else 'sales' end,
        '/${configDirectory}', '/${installDirectory}', '11.1', ${processId}
      from generate_series(1, 61) n, lateral (select timezone('UTC', now()) - make_interval(hours => 62 - n)) start(at);
    insert into copyforcejobtable (jobid, tablename, starttime, endtime, elapsedtime, nread, ncopied)
      select jobid, case jobid when 61 then 'Salary__c' else 'Account' end, starttime, endtime, elapsedtime, 10, 10
      from copyforcejob;
    insert into copyforcejobexception
      select jobid, '1', 'Account', '${message}: refused', '${traceback}', starttime from copyforcejob where jobid = 60;
    insert into copyforceddllog
      select 'Account', 'ALTER TABLE Account ADD ${command} text', 'java.sql.SQLException: ${commandFailure}',
        starttime + interval '1 second'
      from copyforcejob where jobid = 60;
    insert into copyforcefieldhistory
      select '001000000000001AAA', 'Account', 'Name', '${oldValue}', '${newValue}', null, starttime, starttime
      from copyforcejob where jobid = 60;
    insert into copyforcemedicjob
      select 1, starttime, endtime, 60, 1, 1, 'medic', configfiledir, '11.1', processid, 'Repair', 'Error', '${output}'
      from copyforcejob where jobid = 60;
    insert into copyforcemedicjobexception
      select 1, 1, '${medicMessage}', 'java.lang.IllegalStateException: ${medicMessage}', starttime from copyforcemedicjob`);
}
