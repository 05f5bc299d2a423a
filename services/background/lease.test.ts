import { getEventListeners, once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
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

it("lets work on many sources share its signal without a warning, and leaves no listener behind", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  await withLease("task", NEVER, async (signal) => {
    const listeners = () => getEventListeners(signal, "abort").length;
    const allAtWork = vi.waitUntil(() => listeners() === 25, 10_000);
    await Promise.all(
      Array.from({ length: 25 }, (_, source) => awaitLease(`source:${source}`, signal, () => allAtWork)),
    );
    expect(listeners()).toBe(0);
  });
  expect(warn).not.toHaveBeenCalled();
});
