import type { ReactNode } from "react";
import { Count, Missing } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { PlainTable } from "@/components/ui/plain-table";
import type { ErrorCount } from "@/db/queries/bulk/count-errors";
import { withParams } from "@/lib/search-params";

export function ErrorCounts({ errors }: { errors: ErrorCount[] }): ReactNode {
  return (
    <PlainTable
      label="Failed records by error code"
      headers={["Error code", { label: "Records", numeric: true }, "For example"]}
    >
      {errors.map(({ code, count, example }) => (
        <tr key={code}>
          <td>
            <Link
              href={`${withParams({}, code ? { error: code } : { outcome: "Failed" })}#records`}
              className="row-link"
            >
              {code ?? "No reason given"}
            </Link>
          </td>
          <td className="numeric">
            <Count value={count} />
          </td>
          <td className="w-full max-w-0 min-w-48 truncate">{example ?? <Missing />}</td>
        </tr>
      ))}
    </PlainTable>
  );
}
