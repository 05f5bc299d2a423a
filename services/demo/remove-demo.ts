import { eq } from "drizzle-orm";
import * as z from "zod";
import { sources } from "@/db/schema/sources";
import { Problem } from "@/lib/problem";
import { awaitLease } from "@/services/background/lease";
import { defineVerb } from "@/services/verb";
import { DEMO_LEASE, emptyDemoDatabase } from "./demo-database";
import { findDemoSource } from "./demo-source";

export const removeDemo = defineVerb({
  action: "demo.remove",
  role: "admin",
  input: z.object({}),
  run: ({ commit }) =>
    awaitLease(DEMO_LEASE, new AbortController().signal, async () => {
      const demo = await findDemoSource();
      if (!demo) throw new Problem("not-found", "The demo has already been removed.");
      await commit({ subject: demo.name }, (tx) => tx.delete(sources).where(eq(sources.origin, "demo")));
      await emptyDemoDatabase();
    }),
});
