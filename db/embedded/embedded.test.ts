import { once } from "node:events";
import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { connect, disconnectAll } from "@/db/connection";
import { store } from "@/db/store";
import { runStormlog } from "@/testing/command";
import { setUpStore } from "@/testing/store";
import { connectEmbedded } from "./connect";

setUpStore({ embedded: true });

it("gives each of several clients its own answers, through errors and transactions", async () => {
  const clients = ["a", "b", "c"].map((name) => connect(name, { embedded: "database" }));
  const ask = async (number: number) => {
    const db = clients[number % clients.length];
    if (number % 7 === 0) await expect(db.execute(sql`select 1 / ${0}::int`)).rejects.toThrow();
    const query = sql`select ${number}::int as number, length(${"x".repeat(number * 500)}::text) / 500 as size`;
    return (await (number % 5 === 0 ? db.transaction((tx) => tx.execute(query)) : db.execute(query)))[0];
  };
  const numbers = Array.from({ length: 400 }, (_, index) => index);
  expect(await Promise.all(numbers.map(ask))).toEqual(numbers.map((number) => ({ number, size: number })));
});

it("rolls back for a client that dies inside a transaction", async () => {
  const socket = await connectEmbedded("database");
  const statement = "begin; insert into stormlog.leases values ('abandoned', gen_random_uuid(), now())\0";
  socket.write(Buffer.from([0, 0, 0, 8, 0, 3, 0, 0]));
  await once(socket, "data");
  socket.write(Buffer.concat([Buffer.from([0x51, 0, 0, 0, 4 + statement.length]), Buffer.from(statement)]));
  expect(String(await once(socket, "data"))).toContain("INSERT 0 1");
  socket.destroy();
  expect(await store().execute(sql`select name from stormlog.leases`)).toHaveLength(0);
});

it("serves commands while this process holds it, and hands it to them afterwards", async () => {
  expect(await runStormlog(["sync"])).toMatchObject({ code: 0, stderr: "" });
  await disconnectAll();
  expect(await runStormlog(["sync"])).toMatchObject({ code: 0, stderr: "" });
});
