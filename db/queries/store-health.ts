import { store } from "@/db/store";
import { SECOND } from "@/lib/time/duration";

const PATIENCE_MS = 3 * SECOND;

export function isStoreReachable(): Promise<boolean> {
  return store().$client`select`.signal(AbortSignal.timeout(PATIENCE_MS)).then(
    () => true,
    () => false,
  );
}
