import { and, eq } from "drizzle-orm";
import { type Source, sources } from "@/db/schema/sources";
import { store } from "@/db/store";

export const DEMO_NAME = "demo";

export async function findDemoSource(): Promise<Source | undefined> {
  const [source] = await store()
    .select()
    .from(sources)
    .where(and(eq(sources.origin, "demo"), eq(sources.kind, "copystorm")));
  return source;
}
