import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PlainTable } from "@/components/ui/plain-table";
import type { Purge } from "@/db/schema/retention";
import { formatExact } from "@/lib/format";
import type { RowCounts } from "@/lib/retention/purge";

export function PurgeRows({ purge }: { purge: Purge }): ReactNode {
  const columns = columnsOf(purge);
  return (
    <Card
      title="Rows"
      description="A job goes whole, with its tables and exceptions, or stays whole. Orphans are old rows that have no job."
      flush
    >
      <PlainTable
        label="Rows of each table"
        headers={["Table", ...columns.map(([label]) => ({ label, numeric: true }))]}
      >
        {Object.keys(purge.plan.rows)
          .sort()
          .map((table) => (
            <tr key={table}>
              <td className="font-medium">{table}</td>
              {columns.map(([label, counts]) => (
                <td key={label} className={counts[table] ? "numeric" : "numeric text-muted"}>
                  {formatExact(counts[table] ?? 0)}
                </td>
              ))}
            </tr>
          ))}
      </PlainTable>
    </Card>
  );
}

function columnsOf({ status, plan, progress, undoProgress }: Purge): [label: string, counts: RowCounts][] {
  const columns: [string, RowCounts][] = [[status === "previewed" ? "To delete" : "Planned", plan.rows]];
  const orphans = plan.sweeps.filter((sweep) => sweep.isOrphans).map((sweep) => [sweep.table, sweep.rows]);
  if (orphans.length > 0) columns.push(["Of these, orphans", Object.fromEntries(orphans)]);
  if (status !== "previewed") columns.push(["Deleted", progress.deleted]);
  if (undoProgress) columns.push(["Put back", undoProgress.restored]);
  return columns;
}
