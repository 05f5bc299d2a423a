import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { findPurge } from "@/db/queries/retention/purges";
import { purges } from "@/db/schema/retention";
import { BACKGROUND } from "@/lib/access";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { describeRequest } from "@/lib/retention/purge";
import { defineVerb } from "@/services/verb";
import { checkPlan } from "./check-plan";
import { oneAtATime } from "./one-at-a-time";
import { assertNameTyped, confirmationFields } from "./typed-name";

const ALREADY_RUN = "This preview has been confirmed already. A plan runs only once.";

/** Hands a stored plan to whichever process takes it up first. */
export const confirmPurge = defineVerb({
  action: "purge.confirm",
  role: "admin",
  input: z.object({ id: textSchema(64), ...confirmationFields }),
  async run({ actor, input: { id, confirmation, gentle }, commit }): Promise<void> {
    const purge = await findPurge(actor, id);
    assertNameTyped(purge.sourceName, confirmation);
    if (purge.status !== "previewed") throw new Problem("conflict", ALREADY_RUN);
    const { obstacle } = await checkPlan(purge);
    if (obstacle) throw new Problem("conflict", obstacle);

    const details = { id, what: describeRequest(purge.request), rows: purge.plan.rows };
    const started = commit({ subject: purge.sourceName, details }, async (tx) => {
      const updated = await tx
        .update(purges)
        .set({
          status: "running",
          startedBy: actor.name,
          startedAt: new Date(),
          gentle,
          scheduled: actor === BACKGROUND,
        })
        .where(and(eq(purges.id, id), eq(purges.status, "previewed")));
      if (updated.count === 0) throw new Problem("conflict", ALREADY_RUN);
    });
    await oneAtATime(purge.sourceName, started);
  },
});
