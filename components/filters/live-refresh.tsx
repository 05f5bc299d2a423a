"use client";

import { Pause } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState, useSyncExternalStore, useTransition } from "react";
import { Button } from "@/components/ui/button";
import { SECOND } from "@/lib/duration";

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

/** Renders the page again on the server. The wait starts when a refresh has ended, so slow ones never pile up. */
export function LiveRefresh({ seconds = 10 }: { seconds?: number }): ReactNode {
  const router = useRouter();
  const [paused, setPaused] = useState(false);
  const [refreshing, startRefresh] = useTransition();
  const present = useSyncExternalStore(watchPresence, isPresent, () => true);

  useEffect(() => {
    if (paused || refreshing || !present) return;
    const timer = setTimeout(() => startRefresh(() => router.refresh()), seconds * SECOND);
    return () => clearTimeout(timer);
  }, [paused, refreshing, present, router, seconds]);

  function toggle(): void {
    if (paused) startRefresh(() => router.refresh());
    setPaused(!paused);
  }

  return (
    <Button onClick={toggle} title={paused ? "Resume live refresh" : `Refreshes every ${seconds} s. Click to pause.`}>
      {paused ? (
        <Pause size={14} className="text-muted" />
      ) : (
        <span className="mx-[3px] size-2 rounded-full bg-mark-ok" />
      )}
      {paused ? "Paused" : "Live"}
    </Button>
  );
}
