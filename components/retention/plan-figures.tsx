import type { ReactNode } from "react";
import { Stat, Stats } from "@/components/ui/stat";
import { formatBytes, formatExact } from "@/lib/format";
import { type Plan, totalOf } from "@/lib/retention/purge";

export function PlanFigures({ plan, freeBytes }: { plan: Plan; freeBytes: number | null }): ReactNode {
  const isTooLarge = freeBytes !== null && plan.archiveBytes >= freeBytes;
  return (
    <Stats>
      <Stat label="Rows to delete" hint="Counted exactly">
        {formatExact(totalOf(plan.rows))}
      </Stat>
      <Stat label="Space freed, estimated" hint="PostgreSQL reuses it without shrinking its files">
        {formatBytes(plan.freedBytes)}
      </Stat>
      <Stat
        label="Archive, estimated"
        hint={`Free on the disk: ${formatBytes(freeBytes)}`}
        tone={isTooLarge ? "danger" : undefined}
      >
        {formatBytes(plan.archiveBytes)}
      </Stat>
    </Stats>
  );
}
