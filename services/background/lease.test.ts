import { once } from "node:events";
import { expect, it } from "vitest";
import { store } from "@/db/store";
import { NEVER, setUpStore } from "@/testing/store";
import { awaitLease, withLease } from "./lease";

setUpStore();

it("lets one holder work at a time", async () => {
  const inner = await withLease("work", NEVER, () => withLease("work", NEVER, async () => "twice"));
  expect(inner).toEqual({ result: null });
  expect(await withLease("work", NEVER, async () => "again")).toEqual({ result: "again" });
});

it("passes on a lease that has run out, and tells its former holder", async () => {
  await withLease("work", NEVER, async (signal) => {
    const lost = once(signal, "abort");
    await store().$client`update stormlog.leases set expires_at = now() - interval '1 s', holder = gen_random_uuid()`;
    await awaitLease("work", NEVER, () => lost);
    expect(signal.aborted).toBe(true);
  });
});
