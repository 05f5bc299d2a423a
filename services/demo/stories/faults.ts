import type { Random } from "@/services/demo/generator/random";
import { recordId } from "@/services/demo/generator/record-id";
import type { Fault, Thrown } from "@/services/demo/generator/story";
import { ALTER, DOWNLOAD, JDBC, printFrames, QUERY, SOAP, SOCKET, WORKER, WRITE } from "./frames";

interface Cause {
  heading: string;
  frames: string[];
}

function thrown(message: string, step: string[], cause: Cause, random: Random): Thrown {
  const traceback = [
    `com.aslan.sfdc.extract.ExtractionException: ${message}\n`,
    printFrames([...step, ...WORKER], random),
    `Caused by: ${cause.heading}\n`,
    printFrames(cause.frames, random),
    `\t... ${step.length + WORKER.length} more\n`,
  ].join("");
  return { message, traceback };
}

function salesforceFault(code: string, text: string): Fault {
  const heading = `[UnexpectedErrorFault [ApiFault  exceptionCode='${code}'\n exceptionMessage='${text}'\n extendedErrorDetails='{[0]}'\n]\n]\n`;
  return (table, random) =>
    thrown(`Query of ${table} failed: ${code}: ${text}`, QUERY, { heading, frames: SOAP }, random);
}

function databaseFault(step: string[], state: string, error: (table: string, random: Random) => string): Fault {
  return (table, random) => {
    const text = `ERROR: ${error(table.toLowerCase(), random)}`;
    const cause = { heading: `org.postgresql.util.PSQLException: ${text}`, frames: JDBC };
    const [summary] = text.split("\n");
    return thrown(`Could not update ${table}; SQL state [${state}]; error code [0]; ${summary}`, step, cause, random);
  };
}

export const apiLimit = salesforceFault("REQUEST_LIMIT_EXCEEDED", "TotalRequests Limit exceeded.");
export const queryTimeout = salesforceFault("QUERY_TIMEOUT", "Your query request was running for too long.");
export const expiredSession = salesforceFault("INVALID_SESSION_ID", "Invalid Session ID found in SessionHeader");
const expiredCursor = salesforceFault("INVALID_QUERY_LOCATOR", "invalid query locator");

export const valueTooLong = databaseFault(WRITE, "22001", () => "value too long for type character varying(80)");
export const viewBlocksAlter = databaseFault(
  ALTER,
  "0A000",
  () =>
    'cannot alter type of a column used by a view or rule\n  Detail: rule _RETURN on view finance_invoices depends on column "reference__c"',
);
const deadlock = databaseFault(WRITE, "40P01", (table, random) => {
  const [waiting, blocking] = [random.integer(2000, 64_000), random.integer(2000, 64_000)];
  return `deadlock detected\n  Detail: Process ${waiting} waits for ShareLock on transaction ${random.integer(1e6, 9e6)}; blocked by process ${blocking}.\n  Where: while updating a row in relation "${table}"`;
});

export const readTimeout: Fault = (table, random) => {
  const cause = { heading: "java.net.SocketTimeoutException: Read timed out", frames: SOCKET };
  return thrown(
    `No reply from Salesforce for ${table} after ${random.integer(120_000, 121_000)} ms`,
    QUERY,
    cause,
    random,
  );
};

export const missingFile: Fault = (table, random) => {
  const path = `/services/data/v62.0/sobjects/${table}/${recordId(table, random.integer(1e7, 9e7))}/VersionData`;
  const cause = {
    heading: `java.io.FileNotFoundException: HTTP 404 Not Found: ${path}`,
    frames: ["com.aslan.sfdc.partner.RestClient.get(RestClient.java:#)"],
  };
  return thrown(`Could not download a file body: HTTP 404 for ${path}`, DOWNLOAD, cause, random);
};

const nullTimestamp: Fault = (table, random) => ({
  message: `Salesforce returned a null record timestamp for ${recordId(table, random.integer(1e7, 9e7))}`,
  traceback: null,
});

/** Faults that CopyStorm recovers from, the common ones listed more than once. */
export const PASSING_FAULTS = [readTimeout, readTimeout, queryTimeout, queryTimeout, expiredCursor, deadlock];

export const RARE_FAULTS = [nullTimestamp, expiredSession];
