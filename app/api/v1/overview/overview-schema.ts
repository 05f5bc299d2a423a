import * as z from "zod";
import { figureField, textField, timeField } from "@/app/api/_endpoint/fields";
import { jobSchema } from "@/app/api/v1/jobs/job-schema";
import { CONFIG_STATES } from "@/lib/attention/config-health";
import { ALL_KINDS } from "@/lib/attention/finding";
import { JOB_STATUSES } from "@/lib/jobs/job-status";

const runSchema = jobSchema
  .pick({ id: true, status: true, startedAt: true, endedAt: true, seconds: true, copied: true, exceptionCount: true })
  .nullable();

const figures = {
  jobs: z.number(),
  copied: figureField,
  failed: figureField,
  deleted: figureField,
  exceptionCount: figureField,
  apiCalls: figureField,
  averageSeconds: figureField,
};

export const overviewSchema = z.object({
  verdict: z.object({ level: z.enum(["ok", "warning", "critical"]), text: z.string() }),
  attention: z.array(
    z.object({
      kind: z.enum(ALL_KINDS),
      source: z.string(),
      title: z.string(),
      detail: z.string(),
      ongoing: z.boolean().describe("False for something that happened and is over."),
      since: timeField,
      path: z.string().describe("The page with the evidence."),
    }),
  ),
  configs: z.array(
    z.object({
      source: z.string(),
      configId: z.string(),
      config: textField,
      state: z.enum(CONFIG_STATES),
      rhythm: z.string(),
      nextExpectedAt: timeField,
      overdueAfter: timeField,
      lastJob: runSchema,
      lastCleanJob: runSchema,
    }),
  ),
  apiUsage: z
    .array(z.object({ source: z.string(), copystorm: z.number(), medic: z.number(), budget: figureField }))
    .describe("Salesforce API calls in the last 24 hours."),
  totals: z.object({ ...figures, byStatus: z.partialRecord(z.enum(JOB_STATUSES), z.number()) }),
  trend: z.array(z.object({ from: z.date(), to: z.date(), ...figures })),
  unavailable: z.array(z.object({ source: z.string(), message: z.string() })).describe("Sources that are left out."),
});
