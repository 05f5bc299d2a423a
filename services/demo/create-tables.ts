import type { Sql } from "postgres";

/** Only the two job tables are known to have keys; the others are the likely ones. Nothing else is indexed. */
const STATEMENTS = [
  `create table copyforcejob (
    jobid integer primary key, starttime timestamp, endtime timestamp,
    ncopied integer, nimagescopied integer, nimagesread integer, ndeleted integer,
    nfieldhistory integer, narchived integer, ntransactions integer, nexceptions integer,
    configfilename varchar(255), configfiledir varchar(1024),
    copystormversion varchar(32), copystormdir varchar(1024),
    elapsedtime double precision, processid integer
  )`,
  `create table copyforcejobtable (
    jobid integer not null, tablename varchar(255) not null,
    starttime timestamp, endtime timestamp, starttimestamp timestamp, endtimestamp timestamp,
    nread integer, ncopied integer, nskipped integer, ndeleted integer,
    nimagescopied integer, nimagesread integer, nfieldhistory integer, narchived integer,
    nperminute integer, elapsedtime double precision, startsize bigint, endsize bigint,
    primary key (jobid, tablename)
  )`,
  `create table copyforcejobexception (
    jobid integer not null, exceptionid varchar(32) not null,
    tablename varchar(255), message text, traceback text, exceptiontime timestamp,
    primary key (jobid, exceptionid)
  )`,
  "create table copyforceddllog (tablename varchar(255), command text, traceback text, applydate timestamp)",
  `create table copyforcefieldhistory (
    id varchar(18), tablename varchar(255), fieldname varchar(255), oldvalue text, newvalue text,
    lastmodifiedbyid varchar(18), lastmodifieddate timestamp, createddate timestamp
  )`,
  `create table copyforcemedicjob (
    jobid integer primary key, starttime timestamp, endtime timestamp, elapsedtime double precision,
    ntransactions integer, nexceptions integer,
    configfilename varchar(255), configfiledir varchar(1024), medicversion varchar(32),
    processid integer, toolname varchar(255), status varchar(32), output text
  )`,
  `create table copyforcemedicjobexception (
    jobid integer not null, exceptionid integer not null,
    message text, traceback text, exceptiontime timestamp,
    primary key (jobid, exceptionid)
  )`,
];

/**
 * Makes CopyStorm's seven log tables, empty, with zoneless timestamps that hold UTC.
 * Fails if one exists, so invented rows can never join real ones.
 */
export async function createCopyStormTables(client: Sql): Promise<void> {
  await client.begin(async (transaction) => {
    for (const statement of STATEMENTS) await transaction.unsafe(statement);
  });
}
