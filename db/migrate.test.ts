import { afterEach, beforeEach, expect, it } from "vitest";
import { createDatabase, type TestDatabase } from "@/testing/database";
import { connect, disconnectAll } from "./connection";
import { migrate } from "./migrate";

let database: TestDatabase;
const open = (name: string) => connect(name, { url: database.url, timeZone: "UTC", poolSize: 1, statementSeconds: 60 });

beforeEach(async () => {
  database = await createDatabase();
});
afterEach(() => disconnectAll().then(database.drop));

it("applies each migration once when processes start together, and only in its own schema", async () => {
  await Promise.all(["a", "b", "c"].map((name) => migrate(open(name))));
  expect(await database.sql`select hash from stormlog.migrations group by hash having count(*) > 1`).toHaveLength(0);
  const schemas = await database.sql`select distinct schemaname from pg_stat_user_tables`;
  expect(schemas.map((row) => row.schemaname)).toEqual(["stormlog"]);
});

it("refuses a database from a newer release", async () => {
  await migrate(open("a"));
  await database.sql`insert into stormlog.migrations (hash) values ('from the future')`;
  await expect(migrate(open("a"))).rejects.toThrow("newer release");
});
