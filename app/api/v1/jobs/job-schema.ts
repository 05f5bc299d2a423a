import * as z from "zod";
import { figureField, textField, timeField } from "@/app/api/_endpoint/fields";
import { JOB_STATUSES } from "@/lib/jobs/job-status";
import { COLLECTED_KINDS } from "@/lib/systems/collected-systems";

export const jobSchema = z.object({
  source: z.string(),
  system: z.enum(["copystorm", ...COLLECTED_KINDS]),
  id: z.union([z.number(), z.string()]),
  status: z.enum(JOB_STATUSES),
  statusWord: textField.describe("The system's own word for the status."),
  config: textField,
  configId: z.string(),
  startedAt: timeField,
  endedAt: timeField.describe("Null until the job has finished."),
  lastActiveAt: timeField,
  seconds: figureField,
  copied: figureField,
  failed: figureField,
  deleted: figureField,
  imagesRead: figureField,
  imagesCopied: figureField,
  fieldHistory: figureField,
  snapshots: figureField,
  apiCalls: figureField,
  exceptionCount: figureField,
  version: textField,
  tool: textField,
});

export const jobTableSchema = z.object({
  name: z.string(),
  startedAt: timeField,
  endedAt: timeField,
  firstRecordAt: timeField,
  lastRecordAt: timeField,
  lagSeconds: figureField,
  seconds: figureField,
  perMinute: figureField,
  read: figureField,
  copied: figureField,
  failed: figureField,
  skipped: figureField,
  deleted: figureField,
  imagesRead: figureField,
  imagesCopied: figureField,
  fieldHistory: figureField,
  snapshots: figureField,
  startSize: figureField,
  endSize: figureField,
});
