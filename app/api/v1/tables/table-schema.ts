import * as z from "zod";
import { figureField, textField, timeField } from "@/app/api/_endpoint/fields";
import { jobTableSchema } from "@/app/api/v1/jobs/job-schema";
import { TABLE_STATES } from "@/lib/tables/table-state";

export const tableNameSchema = z.object({ source: z.string(), name: z.string() });

export const figuresSchema = z.object({
  runs: z.number().describe("The jobs that copied the table."),
  ...jobTableSchema.pick({ read: true, copied: true, failed: true, skipped: true, deleted: true, seconds: true }).shape,
  ...jobTableSchema.pick({ imagesRead: true, imagesCopied: true, fieldHistory: true, snapshots: true }).shape,
  averageSeconds: figureField,
  perMinute: figureField.describe("Records a minute, weighted by time."),
  averageLagSeconds: figureField,
  growth: figureField.describe("In bytes."),
  largestSize: figureField.describe("In bytes."),
});

export const safetySchema = z.object({
  state: z.enum(TABLE_STATES),
  lastGoodAt: timeField.describe("When the last good copy ended."),
  lastGoodJob: textField,
  reachedAt: timeField.describe("The Salesforce time that the last good copy reached."),
  size: figureField.describe("In bytes, after the last good copy."),
  streak: z.number().describe("The jobs in which the table has failed since."),
  failingSince: timeField,
  lastFailedJob: textField,
});

export const tableSchema = tableNameSchema.extend({
  ...figuresSchema.shape,
  failures: z.number().describe("The jobs whose exceptions name the table."),
  ...safetySchema.shape,
});
