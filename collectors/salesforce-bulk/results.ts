import * as z from "zod";
import { delimitedRows } from "@/collectors/files/delimited";
import { wholeLines } from "@/collectors/files/whole-lines";
import { expectShape, optionalFlag, optionalText, replyBytes, replyText } from "@/collectors/http/reply";
import { Problem, unlessNotFound } from "@/lib/problem";
import { toLongId } from "@/lib/systems/salesforce-id";
import type { BulkApi } from "./api";
import { type JobInfo, parseReply } from "./replies";

/** What became of one record. The uploaded columns, which results of 2.0 repeat, go no further than this file. */
export interface Result {
  recordId?: string;
  success: boolean;
  created?: boolean;
  /** `CODE:message:fields --` */
  error?: string;
}

const DELIMITERS: Record<string, string> = { BACKQUOTE: "`", CARET: "^", PIPE: "|", SEMICOLON: ";", TAB: "\t" };

const errorSchema = z.object({
  statusCode: optionalText,
  message: optionalText,
  fields: z.array(z.string()).catch([]),
});
const resultsSchema = z.array(
  z.object({ id: optionalText, success: optionalFlag, created: optionalFlag, errors: z.array(errorSchema).catch([]) }),
);
const replySchema = z.union([
  resultsSchema,
  z.object({ result: resultsSchema.default([]) }).transform(({ result }) => result),
]);

/** A batch holds at most 10,000 records, and its results come as it was uploaded: in CSV, XML or JSON. */
export async function batchResults(api: BulkApi, jobId: string, batchId: string): Promise<Result[]> {
  const response = await api.get(`${api.v1}/${jobId}/batch/${batchId}/result`).catch(unlessNotFound);
  const text = response ? await replyText(response) : "";
  if (/^\s*[<[]/.test(text)) {
    return expectShape(replySchema, parseReply(text), "a batch's results").map(
      ({ id, success = false, created, errors }) => {
        const texts = errors.map(
          (error) => `${error.statusCode ?? ""}:${error.message ?? ""}:${[...error.fields, "--"].join(" ")}`,
        );
        return { recordId: toLongId(id ?? "") ?? undefined, success, created, error: texts.join("\n") || undefined };
      },
    );
  }
  const results: Result[] = [];
  for await (const page of csvResults(wholeLines([Buffer.from(text)]), ",")) results.push(...page);
  return results;
}

/** A job of 2.0 can hold millions of records, so its two result files are streamed. */
export async function* jobResults(api: BulkApi, job: JobInfo, success: boolean): AsyncGenerator<Result[]> {
  const file = success ? "successfulResults" : "failedResults";
  const response = await api.get(`${api.v2}/${job.id}/${file}`).catch(unlessNotFound);
  if (response)
    yield* csvResults(wholeLines(replyBytes(response)), DELIMITERS[job.columnDelimiter ?? ""] ?? ",", success);
}

/** `outcome` is given for 2.0, whose own columns are marked sf__ and can stand in any order. */
async function* csvResults(
  text: AsyncIterable<string>,
  delimiter: string,
  outcome?: boolean,
): AsyncGenerator<Result[]> {
  const prefix = outcome === undefined ? "" : "sf__";
  let header: string[] | undefined;
  for await (const rows of delimitedRows(text, delimiter)) {
    header ??= rows.shift()?.cells;
    if (!header) continue;
    const [id = -1, success = -1, created = -1, error = -1] = ["Id", "Success", "Created", "Error"].map((name) =>
      header?.indexOf(prefix + name),
    );
    if (id < 0) throw new Problem("unavailable", `The results have no column ${prefix}Id.`);
    yield rows.map(({ cells }) => ({
      recordId: toLongId(cells[id] ?? "") ?? undefined,
      success: outcome ?? cells[success] === "true",
      created: cells[created] ? cells[created] === "true" : undefined,
      error: cells[error] || undefined,
    }));
  }
}
