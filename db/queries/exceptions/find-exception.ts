import { and, inArray, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { catchUp } from "@/db/exception-index/catch-up";
import { examinedText, liveOccurrence, OF_ITS_JOB } from "@/db/exception-index/live-occurrences";
import type { Log } from "@/db/log/log";
import { openLog } from "@/db/log/open-log";
import { exceptions } from "@/db/log/shape";
import { streamText } from "@/db/queries/long-text";
import { type Reader, seesText } from "@/lib/access";
import { type Diagnosis, diagnose, type ExceptionText } from "@/lib/exceptions/diagnosis";
import { fingerprint } from "@/lib/exceptions/fingerprint";
import type { KnownFault } from "@/lib/exceptions/known-faults/known-fault";
import { textSchema } from "@/lib/input";
import { NO_EXCEPTION_ID } from "@/lib/paths";
import { Problem } from "@/lib/problem";
import { type ExceptionItem, itemColumns, itemMaker } from "./exception-item";

/** The segments of an exception's address. */
export type ExceptionAddress = { source: string; stream: string; jobKey: string | number; id: string };

export interface FoundException extends ExceptionItem {
  /** Null for a reader who may not see text, like `diagnosis`. */
  text: (ExceptionText & { tracebackLength: number }) | null;
  diagnosis: Diagnosis | null;
  /** Only for CopyStorm, since the remedies speak of its settings. */
  knownFault: KnownFault | null;
}

const addressSchema = z.object({
  stream: z.enum(["jobs", "medic"]),
  jobKey: z.coerce.number().int(),
  id: textSchema(500),
});

export async function findException(reader: Reader, address: ExceptionAddress): Promise<FoundException> {
  const { log, where } = await locate(reader, address);
  const tracebackLength = sql<number>`coalesce(length(${exceptions.traceback}), 0)`;
  const [found] = await log.db
    .select({ row: itemColumns(liveOccurrence), text: { ...examinedText, tracebackLength } })
    .from(log.exceptions)
    .leftJoin(log.jobs, OF_ITS_JOB)
    .where(where)
    .limit(1);
  if (!found) throw noSuchException();

  const { row, text } = found;
  if (!seesText(reader)) {
    await catchUp(log);
    return { ...(await itemMaker(log, [row]))(row), text: null, diagnosis: null, knownFault: null };
  }
  const diagnosis = diagnose({ ...text, table: row.table });
  const { groupId } = fingerprint(diagnosis);
  const knownFault = log.source.kind === "copystorm" ? diagnosis.knownFault : null;
  return {
    ...row,
    source: log.source.name,
    stream: log.stream,
    groupId,
    label: diagnosis.label,
    text,
    diagnosis,
    knownFault,
  };
}

export async function streamTraceback(reader: Reader, address: ExceptionAddress): Promise<ReadableStream<Uint8Array>> {
  const { log, where } = await locate(reader, address);
  const column = sql`coalesce(nullif(${exceptions.traceback}, ''), ${exceptions.message})`;
  return streamText({ log, column, from: log.exceptions, where });
}

async function locate(reader: Reader, address: ExceptionAddress): Promise<{ log: Log; where: SQL | undefined }> {
  const { data } = addressSchema.safeParse(address);
  if (!data) throw noSuchException();
  const ids = data.id === NO_EXCEPTION_ID ? [data.id, ""] : [data.id];
  return {
    log: await openLog(reader, address.source, data.stream),
    where: and(sql`${exceptions.jobId} = ${data.jobKey}::bigint`, inArray(exceptions.id, ids)),
  };
}

function noSuchException(): Problem {
  return new Problem("not-found", "There is no such exception. It may have been purged.");
}
