"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { TableScroller } from "@/components/ui/plain-table";
import { STATUS_LOOKS } from "@/components/ui/status-badge";
import { Time } from "@/components/ui/time";
import { useView } from "@/components/ui/view-context";
import type { GridCell } from "@/db/queries/tables/grid-rows";
import type { TableGrid } from "@/db/queries/tables/table-grid";
import { formatSeconds } from "@/lib/format";
import { paths } from "@/lib/paths";
import { GRID_FIGURES, type GridFigure } from "@/lib/tables/grid-figures";
import { formatInstant } from "@/lib/time/format-time";

const BAR_HEIGHT = 44;
const PALEST_PERCENT = 18;
const CELL = "grid h-5 min-w-3.5 place-items-center rounded-xs";
const QUIET = `${CELL} bg-subtle`;
const FAILED = `${CELL} bg-mark-danger text-white`;

type Props = Pick<TableGrid, "source" | "jobs" | "rows"> & { figure: GridFigure };

function shade(share: number): { background: string } {
  const percent = Math.round(PALEST_PERCENT + Math.max(share, 0) * (100 - PALEST_PERCENT));
  return { background: `color-mix(in oklab, var(--color-series-1) ${percent}%, transparent)` };
}

function showNewest(table: HTMLTableElement | null): void {
  table?.parentElement?.scrollTo({ left: table.scrollWidth });
}

/** Tables down, jobs across, the newest job on the right. Each row is shaded against its own largest value. */
export function JobGrid({ source, jobs, rows, figure }: Props): ReactNode {
  const { timeZone } = useView();
  const { label, format } = GRID_FIGURES[figure];
  const longest = Math.max(1, ...jobs.map(({ seconds }) => seconds ?? 0));

  const headers = jobs.map(({ id, status, startedAt, seconds }) => {
    const look = STATUS_LOOKS[status];
    const facts = [`Job ${id}`, look.label, startedAt && formatInstant(startedAt, timeZone), formatSeconds(seconds)];
    const description = facts.filter(Boolean).join(", ");
    return (
      <th key={id} scope="col" className="p-0">
        <Link
          href={paths.job(source, id)}
          title={description}
          className="flex items-end"
          style={{ height: BAR_HEIGHT }}
        >
          <span className="sr-only">{description}</span>
          <span
            className="min-h-1 w-full rounded-xs"
            style={{ height: `${(100 * (seconds ?? 0)) / longest}%`, background: look.color }}
          />
        </Link>
      </th>
    );
  });

  const body = rows.map(({ name, cells }) => {
    const largest = Math.max(Number.MIN_VALUE, ...cells.map((cell) => cell?.value ?? 0));
    return (
      <tr key={name}>
        <th scope="row" className="sticky left-0 z-1 truncate bg-surface pr-2 text-left font-normal">
          <Link href={paths.table(source, name)} className="row-link" title={name}>
            {name || "No name"}
          </Link>
        </th>
        {jobs.map(({ id }, column) => {
          const cell = cells[column] ?? null;
          const text = describe(cell, format);
          return (
            <td key={id} className="p-0" title={`${name}, job ${id}: ${text}`}>
              <Square cell={cell} largest={largest} href={paths.job(source, id)} text={text} />
            </td>
          );
        })}
      </tr>
    );
  });

  return (
    <TableScroller label="Tables by job">
      <table
        ref={showNewest}
        aria-label={`${label} of each table in each job`}
        className="relative w-full table-fixed border-separate border-spacing-0.5"
        style={{ minWidth: `${jobs.length + 10}rem`, maxWidth: `${jobs.length * 2 + 12}rem` }}
      >
        <thead>
          <tr>
            <th
              scope="col"
              className="sticky left-0 z-1 w-32 bg-surface text-left align-bottom text-xs font-medium text-muted md:w-48"
            >
              Job duration
            </th>
            {headers}
          </tr>
        </thead>
        <tbody>{body}</tbody>
      </table>
    </TableScroller>
  );
}

function describe(cell: GridCell, format: (value: number | null) => string): string {
  if (!cell) return "quiet";
  if (!cell.failed) return format(cell.value);
  return cell.value === null ? "failed" : `${format(cell.value)}, with an exception`;
}

/** A plain anchor, as there are thousands. The column's header is the same link for the keyboard. */
function Square({
  cell,
  largest,
  href,
  text,
}: {
  cell: GridCell;
  largest: number;
  href: string;
  text: string;
}): ReactNode {
  if (!cell) return <span role="img" aria-label={text} className={QUIET} />;
  return (
    <a
      href={href}
      tabIndex={-1}
      aria-label={text}
      className={cell.failed ? FAILED : CELL}
      style={cell.failed ? undefined : shade((cell.value ?? 0) / largest)}
    >
      {cell.failed && <X size={12} />}
    </a>
  );
}

export function GridLegend({ jobs }: Pick<TableGrid, "jobs">): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted *:flex *:items-center *:gap-1.5">
      <span>
        <span className={QUIET} /> Quiet
      </span>
      <span>
        <span className={FAILED}>
          <X size={12} />
        </span>
        Exception
      </span>
      <span className="mr-auto">
        {[0, 0.5, 1].map((share) => (
          <span key={share} className={CELL} style={shade(share)} />
        ))}
        Up to the table's own largest
      </span>
      <span>
        <Time value={jobs[0]?.startedAt} /> to <Time value={jobs.at(-1)?.startedAt} />
      </span>
    </p>
  );
}
