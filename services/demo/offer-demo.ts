import { sql } from "drizzle-orm";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { isProblem } from "@/lib/problem";
import { addDemo } from "./add-demo";

/** Adds the demo to an installation that has never had a source. One that was removed therefore stays away. */
export async function offerDemo(): Promise<void> {
  const [ids] = await store().execute<{ unused: boolean }>(sql`
    select last_value is null as unused from pg_sequences where schemaname = 'stormlog' and sequencename = 'sources_id_seq'`);
  if (!ids?.unused) return;
  console.log("No source is set, so Stormlog is making a demo with invented data. This takes a few seconds.");
  try {
    await addDemo(BACKGROUND, {});
  } catch (error) {
    const anotherServerWasFirst = isProblem(error) && error.kind === "conflict";
    if (!anotherServerWasFirst) throw error;
  }
}
