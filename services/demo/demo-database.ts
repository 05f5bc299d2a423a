import type { Sql } from "postgres";
import { connect } from "@/db/connection";
import { advance } from "./advance";
import { createCopyStormTables } from "./create-tables";
import { demoStory } from "./stories/demo-story";

/** Held by whoever writes the demo's database. */
export const DEMO_LEASE = "demo";

/** Always the embedded database of that name: no setting can point the demo at anybody's own. */
function demoClient(): Sql {
  return connect("demo", { embedded: "demo" }).$client;
}

export async function emptyDemoDatabase(): Promise<void> {
  await demoClient().begin(async (transaction) => {
    await transaction`drop schema public cascade`;
    await transaction`create schema public`;
  });
}

/** Brings the story up to the present, from its beginning if the database is new or the data directory was lost. */
export async function updateDemoDatabase(origin: Date): Promise<void> {
  const client = demoClient();
  const [tables] = await client`select to_regclass('copyforcejob') is null as missing`;
  if (tables?.missing) await createCopyStormTables(client);
  await advance(client, demoStory(origin), new Date());
  // Nothing else gathers statistics in the embedded database.
  if (tables?.missing) await client`analyze`;
}
