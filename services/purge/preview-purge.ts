import { eq } from "drizzle-orm";
import * as z from "zod";
import { findSource } from "@/db/queries/sources";
import { purges } from "@/db/schema/retention";
import { listSchema, textSchema } from "@/lib/input";
import { policySchema } from "@/lib/retention/policy";
import { describeRequest, type PurgeRequest } from "@/lib/retention/purge";
import { defineVerb, type Verb } from "@/services/verb";
import { makePlan } from "./plan/make-plan";

const sourceField = { source: textSchema(64) };

function definePreview(input: z.ZodType<{ source: string; request: PurgeRequest }>): Verb<string> {
  return defineVerb({
    action: "purge.preview",
    role: "admin",
    input,
    async run({ actor, input: { source, request }, commit }): Promise<string> {
      const { id, plan } = await makePlan(await findSource(actor, source), request);
      const entry = { subject: source, details: { id, what: describeRequest(request) } };
      await commit(entry, (tx) => tx.update(purges).set({ plan }).where(eq(purges.id, id)));
      return id;
    },
  });
}

/** Stores the plan for a policy, deleting nothing, and answers its id. */
export const previewPurge = definePreview(
  policySchema.extend(sourceField).transform(({ source, ...policy }) => ({ source, request: { policy } })),
);

/** The same for jobs chosen by their ids, whatever their age. */
export const previewChosenJobs = definePreview(
  z
    .object({
      ...sourceField,
      stream: z.enum(["jobs", "medic"]).default("jobs"),
      job: listSchema(textSchema(255)),
    })
    .transform(({ source, stream, job }) => ({ source, request: { stream, jobs: [...new Set(job)] } })),
);
