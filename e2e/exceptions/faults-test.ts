import type { Sql } from "postgres";
import { install } from "@/e2e/support/installation";
import { signedInTest } from "@/e2e/support/test";
import { throwFault } from "@/testing/exceptions";
import { databaseFault } from "@/testing/tracebacks";

export const MARKUP = "<img src=x onerror=alert(1)>";
export const TOO_LONG = databaseFault("value too long for type character varying(80)", MARKUP);

async function fillFaults(sql: Sql) {
  for (const job of [1, 2, 3])
    await throwFault(sql, { job, code: "QUERY_TIMEOUT", ago: `${20 - job} days`, table: `Table${job % 2}` });
  await throwFault(sql, { job: 4, code: "TO_BE_TRIAGED", ago: "10 days" });
  await sql`insert into copyforcejobexception (jobid, exceptionid, tablename, message, traceback) values
    (4, '1', 'Account', ${MARKUP}, ${TOO_LONG}),
    (4, '2', 'Case', 'Too deep', 'a.DeepException' || repeat(E'\n\tat com.example.Deep.recurse(Deep.java:12)', 200000) || E'\nCaused by: a.LastException: the end')`;
  await sql`insert into copyforcemedicjob (jobid, starttime, status, nexceptions) values (1, now() - interval '9 days', 'Error', 1)`;
  await sql`insert into copyforcemedicjobexception (jobid, exceptionid, message) values (1, 0, 'Medic gave up')`;
  await sql`insert into copyforceddllog select 'Account', 'ALTER TABLE Account ADD COLUMN Tier__c VARCHAR(40)', ${databaseFault("row is too big")}, starttime
    from copyforcejob where jobid = 4`;
  await sql`insert into copyforceddllog values ('Lead', 'CREATE TABLE Lead (Id VARCHAR(18))', null, now() - interval '40 days')`;
  await sql`insert into copyforcefieldhistory (id, tablename, fieldname, oldvalue, newvalue, createddate) values
    ('a0370000006dZjmAAE', 'Invoice__c', 'Street__c', '12 Main Street', '12 High Street', now() - interval '2 days'),
    ('a0370000006dZjmAAE', 'Invoice__c', 'Name', null, ${MARKUP}, now() - interval '3 days'),
    ('7508Z00000lSXvxQAG', 'Account', 'Rating', 'Hot', 'Cold', now() - interval '1 day')`;
}

/** On a few exceptions, schema changes and field changes. */
export const test = signedInTest(() => install(fillFaults));
