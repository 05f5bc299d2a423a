import { sum } from "es-toolkit/math";
import { detailsOf } from "@/collectors/details";
import type { JobRecord } from "@/collectors/records";
import { unlessNotFound } from "@/lib/problem";
import { isBatchFinished, loadStatus } from "@/lib/systems/bulk-load";
import type { BulkApi } from "./api";
import { type BatchInfo, batchListSchema, type JobInfo, jobInfoSchema } from "./replies";

/** A bulk job as Salesforce describes it now. */
export interface Load {
  info: JobInfo;
  /** Undefined for Bulk API 2.0, which shows none. */
  batches?: BatchInfo[];
  job: JobRecord;
  /** Nothing about it will change any more. */
  finished: boolean;
}

export function isQuery(operation = ""): boolean {
  return operation.startsWith("query");
}

/** Asks the API that the job belongs to, which for a bare id is found by trying 2.0 first. */
export async function readLoad(api: BulkApi, id: string, jobType?: string): Promise<Load | undefined> {
  if (jobType !== "Classic") {
    const info = await api.read(`${api.v2}/${id}`, jobInfoSchema).catch(unlessNotFound);
    if (info && info.jobType !== "Classic") return describeLoad(info);
  }
  const info = await api.read(`${api.v1}/${id}`, jobInfoSchema).catch(unlessNotFound);
  if (!info) return undefined;
  const { batchInfo } = await api.read(`${api.v1}/${id}/batch`, batchListSchema);
  return describeLoad(info, batchInfo);
}

export function describeLoad(info: JobInfo, batches?: BatchInfo[]): Load {
  // The batches were read after the job, so their figures are the ones that agree with their states.
  const parts = batches?.length ? batches : [info];
  const processed = sumOfKnown(parts.map((part) => part.numberRecordsProcessed));
  const failed = sumOfKnown(parts.map((part) => part.numberRecordsFailed));
  // Splitting a query leaves its first batch NotProcessed, and that is success.
  const batchStates = (batches ?? [])
    .map(({ state }) => state)
    .filter((state) => !(isQuery(info.operation) && state === "NotProcessed"));
  const status = loadStatus({ state: info.state, batchStates, failedRecords: failed ?? 0 });
  const finished = status !== "running" && status !== "queued" && batchStates.every(isBatchFinished);
  const lastChange = Math.max(...parts.map((part) => part.systemModstamp?.getTime() ?? 0));

  const job: JobRecord = {
    type: "job",
    ref: info.id,
    config: [info.object, info.operation].filter(Boolean).join(" ") || null,
    status,
    nativeStatus: info.state,
    startedAt: info.createdDate,
    endedAt: finished && lastChange > 0 ? new Date(lastChange) : undefined,
    copied: processed === undefined ? undefined : Math.max(0, processed - (failed ?? 0)),
    failed,
    version: info.apiVersion?.replace(/^\d+$/, "$&.0"),
    details: detailsOf({
      API: batches ? "Bulk API 1.0" : "Bulk API 2.0",
      Object: info.object,
      Operation: info.operation,
      "External id field": info.externalIdFieldName,
      "Created by": info.createdById,
      Concurrency: info.concurrencyMode,
      "Content type": info.contentType,
      "Assignment rule": info.assignmentRuleId,
      Batches: batches?.length,
      "Records processed": processed,
      Retries: info.numberRetries ?? info.retries,
      "Processing time (ms)": info.totalProcessingTime,
      "API time (ms)": info.apiActiveProcessingTime,
      "Apex time (ms)": info.apexProcessingTime,
    }),
  };
  return { info, batches, job, finished };
}

function sumOfKnown(counts: (number | undefined)[]): number | undefined {
  const known = counts.filter((count) => count !== undefined);
  return known.length === 0 ? undefined : sum(known);
}
