import * as z from "zod";

const callsSchema = z.object({
  name: z.string().optional(),
  /** The UTC day that `count` is for. */
  day: z.string(),
  count: z.number(),
  /** When the calls of the last minute were made. */
  recent: z.array(z.number()),
  pausedUntil: z.number().optional(),
});

const progressSchema = z.object({
  /** The start of the oldest unfinished run or, failing that, of the newest run. */
  laterThan: z.number().optional(),
  checkedAt: z.number().default(0),
  /** For the runs that will come again: their outcome when their errors were read. */
  errorsRead: z.record(z.string(), z.string()).default({}),
});

const watermarkSchema = z.object({
  /** By organization id. */
  calls: z.record(z.string(), callsSchema).default(() => ({})),
  /** By solution id. */
  solutions: z.record(z.string(), progressSchema).default(() => ({})),
});

export type Calls = z.infer<typeof callsSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type ScribeWatermark = z.infer<typeof watermarkSchema>;

export function readWatermark(stored: unknown): ScribeWatermark {
  return watermarkSchema.safeParse(stored).data ?? { calls: {}, solutions: {} };
}
