import type { ReactNode } from "react";
import { Bytes } from "@/components/ui/figures";
import { PlainTable } from "@/components/ui/plain-table";
import { Time } from "@/components/ui/time";
import type { TableSize } from "@/db/purge/table-sizes";
import { formatCount, formatExact } from "@/lib/format";

const HEADERS = ["Table", { label: "Rows", numeric: true }, { label: "Size", numeric: true }, "Oldest entry"];

export function TableSizes({ sizes }: { sizes: TableSize[] }): ReactNode {
  return (
    <PlainTable label="Log tables" headers={HEADERS}>
      {sizes.map(({ table, rows, bytes, oldest, isEstimate }) => (
        <tr key={table}>
          <td className="font-medium">{table}</td>
          <td className="numeric">{isEstimate ? `about ${formatCount(rows)}` : formatExact(rows)}</td>
          <td className="numeric">
            <Bytes value={bytes} />
          </td>
          <td>
            {isEstimate && "about "}
            <Time value={oldest} />
          </td>
        </tr>
      ))}
    </PlainTable>
  );
}
