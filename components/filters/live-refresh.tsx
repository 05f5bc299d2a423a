"use client";

import { Pause } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { useRefresh } from "./use-refresh";

export function LiveRefresh({ seconds = 10 }: { seconds?: number }): ReactNode {
  const [paused, setPaused] = useState(false);
  const refreshNow = useRefresh(paused ? null : seconds);

  function toggle(): void {
    if (paused) refreshNow();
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
