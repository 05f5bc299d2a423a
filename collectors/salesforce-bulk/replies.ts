import { XMLParser } from "fast-xml-parser";
import * as z from "zod";
import { jsonOrUndefined, optionalCount, optionalText, optionalTime, textField } from "@/collectors/http/reply";
import { toLongId } from "@/lib/systems/salesforce-id";
import { batchState, jobState } from "./states";

const LISTS = new Set(["batchInfo", "result", "errors", "fields"]);
const xml = new XMLParser({
  ignoreDeclaration: true,
  removeNSPrefix: true,
  parseTagValue: false,
  isArray: (name) => LISTS.has(name),
});

/** Bulk API 1.0 answers in XML or JSON. Either way this gives what is inside the root. */
export function parseReply(text: string): unknown {
  if (!text.trimStart().startsWith("<")) return jsonOrUndefined(text);
  try {
    return Object.values(xml.parse(text))[0] || {};
  } catch {
    return undefined;
  }
}

const id = z.string().transform(toLongId).pipe(z.string());

const progress = {
  createdDate: optionalTime,
  systemModstamp: optionalTime,
  /** Includes the failed ones. */
  numberRecordsProcessed: optionalCount,
  numberRecordsFailed: optionalCount,
  totalProcessingTime: optionalCount,
};

export const jobInfoSchema = z.object({
  id,
  state: textField.transform(jobState),
  ...progress,
  jobType: optionalText,
  operation: optionalText,
  object: optionalText,
  createdById: optionalText,
  externalIdFieldName: optionalText,
  assignmentRuleId: optionalText,
  concurrencyMode: optionalText,
  contentType: optionalText,
  columnDelimiter: optionalText,
  apiVersion: optionalText,
  errorMessage: optionalText,
  numberRetries: optionalCount,
  retries: optionalCount,
  apiActiveProcessingTime: optionalCount,
  apexProcessingTime: optionalCount,
});

const batchInfoSchema = z.object({
  id,
  state: textField.transform(batchState),
  stateMessage: optionalText,
  ...progress,
});

export const batchListSchema = z.object({ batchInfo: z.array(batchInfoSchema).default([]) });

export const jobListSchema = z.object({
  done: z.boolean().default(true),
  records: z.array(z.object({ id, jobType: optionalText, operation: optionalText })),
  nextRecordsUrl: optionalText,
});

/** Bulk API 1.0 sends one fault, and the REST API a list. */
export const faultSchema = z.union([
  z
    .object({ exceptionCode: textField, exceptionMessage: optionalText })
    .transform((fault) => ({ code: fault.exceptionCode, message: fault.exceptionMessage })),
  z
    .tuple([z.object({ errorCode: textField, message: optionalText })], z.unknown())
    .transform(([fault]) => ({ code: fault.errorCode, message: fault.message })),
]);

export type JobInfo = z.infer<typeof jobInfoSchema>;
export type BatchInfo = z.infer<typeof batchInfoSchema>;
