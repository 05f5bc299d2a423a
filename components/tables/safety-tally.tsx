import { Fragment, type ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { TableItem } from "@/db/queries/tables/table-items";
import { formatExact, plural } from "@/lib/format";
import { paths } from "@/lib/paths";

const MOST_NAMED = 3;

export function SafetyTally({ tables }: { tables: TableItem[] }): ReactNode {
  if (tables.length === 0) return "No tables to show.";
  const failing = tables.filter(({ state }) => state === "failing").sort((a, b) => b.streak - a.streak);
  const unconfirmed = tables.filter(({ state }) => state === "unconfirmed").length;

  const names = failing.slice(0, MOST_NAMED).map(({ source, name }, index) => (
    <Fragment key={`${source}/${name}`}>
      {index > 0 && ", "}
      <Link href={paths.table(source, name)} className="link underline">
        {name}
      </Link>
    </Fragment>
  ));
  return (
    <>
      {failing.length === 0 ? (
        `No table is failing, out of ${formatExact(tables.length)}.`
      ) : (
        <>
          <strong className="font-medium text-danger">
            {formatExact(failing.length)} of {plural(tables.length, "table")} {failing.length === 1 ? "is" : "are"}{" "}
            failing:
          </strong>{" "}
          {names}
          {failing.length > MOST_NAMED && ` and ${formatExact(failing.length - MOST_NAMED)} more`}.
        </>
      )}
      {unconfirmed > 0 && ` ${plural(unconfirmed, "is", "are")} waiting for a good copy.`}
    </>
  );
}
