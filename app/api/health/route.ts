import { isStoreReachable } from "@/db/queries/store-health";

export const dynamic = "force-dynamic";

/** Open to anyone, so it says nothing about the sources: Stormlog is of use while one is down. */
export async function GET(): Promise<Response> {
  const ready = await isStoreReachable();
  return Response.json({ status: ready ? "ok" : "unavailable" }, { status: ready ? 200 : 503 });
}
