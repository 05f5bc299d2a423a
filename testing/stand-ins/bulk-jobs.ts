import { toLongId } from "@/lib/systems/salesforce-id";

export interface Outcome {
  id?: string;
  /** `CODE:message:fields --` */
  error?: string;
}

interface StandInBatch {
  id: string;
  state: string;
  stateMessage?: string;
  records: Outcome[];
}

export interface StandInJob {
  id: string;
  state: string;
  /** A job with batches belongs to Bulk API 1.0, and one with records to 2.0. */
  batches?: StandInBatch[];
  records?: Outcome[];
  object?: string;
  operation?: string;
  contentType?: "CSV" | "XML" | "JSON";
  columnDelimiter?: "COMMA" | "PIPE";
  errorMessage?: string;
  createdDate?: string;
}

export const MISSING_NAME = "REQUIRED_FIELD_MISSING:Required fields are missing: [Name]:Name --";
export const LOCKED_ROW = "UNABLE_TO_LOCK_ROW:unable to obtain exclusive access to this record:--";
/** Stands for the customer's data in the uploaded columns. */
export const UPLOADED_VALUE = "Confidential Holdings";

/** An 18-character id: 750 for a job, 751 for a batch, 001 for an account. */
export function salesforceId(prefix: string, number: number) {
  return toLongId(`${prefix}Ab${String(number).padStart(10, "0")}`) ?? "";
}

export function successes(count: number, first = 1): Outcome[] {
  return Array.from({ length: count }, (_, index) => ({ id: salesforceId("001", first + index) }));
}

function progress(records: Outcome[], job: StandInJob, seconds: number) {
  const created = new Date(job.createdDate ?? "2026-03-04T02:00:00Z");
  const write = (time: Date) => time.toISOString().replace("Z", job.batches ? "Z" : "+0000");
  return {
    createdDate: write(created),
    systemModstamp: write(new Date(created.getTime() + seconds * 1000)),
    numberRecordsProcessed: records.length,
    numberRecordsFailed: records.filter(({ error }) => error).length,
    totalProcessingTime: 10 * records.length,
  };
}

export function listEntry({ id, state, batches, object = "Account", operation = "insert" }: StandInJob) {
  return { id, state, object, operation, jobType: batches ? "Classic" : "V2Ingest" };
}

export function jobInfo(job: StandInJob) {
  const { jobType, ...common } = listEntry(job);
  const { batches, records = [], contentType = "CSV", columnDelimiter = "COMMA", errorMessage } = job;
  if (!batches)
    return { ...common, ...progress(records, job, 45), jobType, apiVersion: 62, columnDelimiter, errorMessage };
  const all = batches.flatMap((batch) => batch.records);
  return { ...common, ...progress(all, job, 0), contentType, apiVersion: "62.0", numberBatchesTotal: batches.length };
}

/** The first batch ends 10 seconds after the job was created, the second 20, and so on. */
export function batchInfos(job: StandInJob) {
  return (job.batches ?? []).map(({ records, ...batch }, index) => ({
    ...batch,
    jobId: job.id,
    ...progress(records, job, 10 * (index + 1)),
  }));
}

export function structuredResults(records: Outcome[]) {
  return records.map(({ id, error }) => {
    const [, statusCode, message, fields] = /^(\w+):(.*):(.*?) ?--$/s.exec(error ?? "") ?? [];
    const errors = error ? [{ statusCode, message, fields: fields ? [fields] : [] }] : [];
    return { id, success: !error, created: !error, errors };
  });
}

function csv(rows: unknown[][], delimiter = ",") {
  return rows.map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(delimiter)).join("\n");
}

export function batchResultsCsv(records: Outcome[]) {
  const rows = records.map(({ id = "", error = "" }) => [id, !error, !error, error]);
  return `${csv([["Id", "Success", "Created", "Error"], ...rows])}\n`;
}

/** With no last newline, as Salesforce sends it. */
export function jobResultsCsv({ records = [], columnDelimiter }: StandInJob, failed: boolean) {
  const rows = records
    .filter(({ error }) => Boolean(error) === failed)
    .map(({ id = "", error }) => [id, error ?? true, UPLOADED_VALUE]);
  const header = ["sf__Id", failed ? "sf__Error" : "sf__Created", "Name"];
  return rows.length === 0 ? undefined : csv([header, ...rows], columnDelimiter === "PIPE" ? "|" : ",");
}
