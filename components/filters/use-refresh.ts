import { useRouter } from "next/navigation";
import { useEffect, useSyncExternalStore, useTransition } from "react";
import { SECOND } from "@/lib/time/duration";

function watchPresence(onChange: () => void): () => void {
  const watching = new AbortController();
  document.addEventListener("visibilitychange", onChange, watching);
  window.addEventListener("online", onChange, watching);
  window.addEventListener("offline", onChange, watching);
  return () => watching.abort();
}

function isPresent(): boolean {
  return document.visibilityState === "visible" && navigator.onLine;
}

/**
 * Renders the page again on the server every so many seconds, while it is in view, and returns a way to do so at once.
 * The wait starts when a refresh has ended, so slow ones never pile up.
 */
export function useRefresh(seconds: number | null): () => void {
  const router = useRouter();
  const [refreshing, startRefresh] = useTransition();
  const present = useSyncExternalStore(watchPresence, isPresent, () => true);

  useEffect(() => {
    if (seconds === null || refreshing || !present) return;
    const timer = setTimeout(() => startRefresh(() => router.refresh()), seconds * SECOND);
    return () => clearTimeout(timer);
  }, [refreshing, present, router, seconds]);

  return () => startRefresh(() => router.refresh());
}
