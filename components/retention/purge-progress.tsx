import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { Purge } from "@/db/schema/retention";
import { formatCount, formatDuration, formatExact } from "@/lib/format";
import { advanceOf } from "@/lib/retention/advance";

export function PurgeProgress({ purge }: { purge: Purge }): ReactNode {
  const { done, total, pace, waitingFor } = advanceOf(purge);
  return (
    <Card>
      <div className="flex flex-col gap-2">
        <p className="flex flex-wrap justify-between gap-x-4 tabular-nums">
          <span className="font-medium">{`${formatExact(done)} of ${formatExact(total)} rows`}</span>
          <span className="text-muted">
            {pace ? `${formatCount(pace.perSecond)} rows a second · ${formatDuration(pace.leftMs)} left` : "Starting"}
          </span>
        </p>
        <ProgressBar label="Progress" value={done} max={total} />
        {waitingFor && (
          <Notice tone="warn" title="Waiting to go on">
            {waitingFor}
          </Notice>
        )}
      </div>
    </Card>
  );
}
