import type { ReactNode } from "react";
import { Bytes, Count, Duration } from "@/components/ui/figures";
import { Stat, Stats } from "@/components/ui/stat";
import type { TableItem } from "@/db/queries/tables/table-items";
import { formatBytes, formatCount, formatSeconds, plural, secondsToMs } from "@/lib/format";

function hint(figure: number | null, format: (figure: number) => string, words: string): string | undefined {
  return figure === null ? undefined : `${format(figure)} ${words}`;
}

export function TableStats({ table }: { table: TableItem }): ReactNode {
  return (
    <Stats>
      <Stat label="Jobs" hint={plural(table.failures, "failure")}>
        <Count value={table.runs} />
      </Stat>
      <Stat label="Copied" hint={hint(table.read, formatCount, "read")}>
        <Count value={table.copied} />
      </Stat>
      <Stat label="Skipped">
        <Count value={table.skipped} />
      </Stat>
      <Stat label="Deleted">
        <Count value={table.deleted} />
      </Stat>
      <Stat label="Records per minute" hint="Weighted by time">
        <Count value={table.perMinute} />
      </Stat>
      <Stat label="Time" hint={hint(table.averageSeconds, formatSeconds, "per job")}>
        <Duration ms={secondsToMs(table.seconds)} />
      </Stat>
      <Stat label="Size now" hint={hint(table.growth, formatBytes, "growth")}>
        <Bytes value={table.size} />
      </Stat>
    </Stats>
  );
}
