import * as z from "zod";
import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { textField } from "@/app/api/_endpoint/fields";
import type { Stream } from "@/db/log/log";
import { openLog } from "@/db/log/open-log";
import { findJob, readJobTables } from "@/db/queries/jobs/find-job";
import { jobSchema, jobTableSchema } from "./job-schema";

const response = jobSchema.extend({
  configDirectory: textField,
  installDirectory: textField,
  processId: textField,
  details: z.record(z.string(), z.unknown()).nullable().describe("A collected system's other fields."),
  tables: z.array(jobTableSchema),
});

export function defineJobEndpoint(summary: string, stream: Stream): Endpoint<{ source: string; id: string }> {
  return defineEndpoint({
    summary,
    response,
    async handle({ member, params }): Promise<z.output<typeof response>> {
      const log = await openLog(member, params.source, stream);
      const { key, ...job } = await findJob(log, params.id);
      const tables = await readJobTables(log, { key });
      return { ...job, tables: tables.map(({ jobId: _, ...table }) => table) };
    },
  });
}
