import { eq } from "drizzle-orm";
import * as z from "zod";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";
import { awaitLease } from "@/services/background/lease";
import { defineVerb } from "@/services/verb";
import { DEMO_LEASE, emptyDemoDatabase, updateDemoDatabase } from "./demo-database";
import { DEMO_NAME } from "./demo-source";

/** The source appears only once its history is whole, so a start that is killed half way leaves nothing behind. */
export const addDemo = defineVerb({
  action: "demo.add",
  role: "admin",
  input: z.object({}),
  run: ({ commit }) =>
    awaitLease(DEMO_LEASE, new AbortController().signal, async () => {
      if ((await store().$count(sources, eq(sources.name, DEMO_NAME))) > 0) {
        throw new Problem("conflict", `There is already a source named ${DEMO_NAME}.`);
      }
      const origin = new Date();
      await emptyDemoDatabase();
      await updateDemoDatabase(origin);
      await commit({ subject: DEMO_NAME }, (tx) =>
        tx.insert(sources).values({ name: DEMO_NAME, kind: "copystorm", origin: "demo", createdAt: origin }),
      );
    }),
});
