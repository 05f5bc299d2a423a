import type { ReactNode } from "react";
import { Missing, type Rounded, roundBytes, roundCount, roundDuration } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { StatusBadge } from "@/components/ui/status-badge";
import { Time } from "@/components/ui/time";
import { type Figure, isFigure } from "@/lib/format";
import type { JobStatus } from "@/lib/jobs/job-status";
import type { Instant } from "@/lib/time/format-time";

export type ColumnOptions = {
  sortable?: boolean;
  /** Left out until somebody chooses it. */
  hidden?: boolean;
  /** Takes the spare width, and is cut short when there is too little. */
  grow?: boolean;
  /** Pixels that it keeps where there is room, so that other rows don't move the columns. */
  width?: number;
  /** Stays in view while a wide table scrolls sideways. For the first column. */
  pinned?: boolean;
  /** Right-aligned. */
  numeric?: boolean;
  /** The first click sorts from the largest or newest. */
  descendingFirst?: boolean;
};

/** The id is the column's name in the `sort` and `columns` parameters. */
export type Column<Row> = ColumnOptions & { id: string; header: string; cell: (row: Row) => ReactNode };

type Builder<Value> = <Row>(
  id: string,
  header: string,
  value: (row: Row) => Value | null | undefined,
  options?: ColumnOptions,
) => Column<Row>;

function builder<Value>(show: (value: Value) => ReactNode, defaults?: ColumnOptions): Builder<Value> {
  return (id, header, read, options) => ({
    id,
    header,
    cell(row): ReactNode {
      const value = read(row);
      return value == null ? <Missing /> : show(value);
    },
    ...defaults,
    ...options,
  });
}

/** As few elements as will do, because most of a table's cells are figures. The cell itself has their look. */
function figureBuilder(round: (value: number) => Rounded): Builder<Figure> {
  function show(value: Figure): ReactNode {
    if (!isFigure(value)) return <Missing />;
    const { text, exact } = round(value);
    return exact === text ? text : <span title={exact}>{text}</span>;
  }
  return builder(show, { numeric: true, descendingFirst: true });
}

export const textColumn = builder<string | number>((text) => text);
export const countColumn = figureBuilder(roundCount);
export const bytesColumn = figureBuilder(roundBytes);
export const durationColumn = figureBuilder(roundDuration);
export const timeColumn = builder<Instant>((value) => <Time value={value} />, { descendingFirst: true });

export const linkColumn = builder<{ text: ReactNode; href: string }>(({ text, href }) => (
  <Link href={href} className="row-link">
    {text}
  </Link>
));

export const statusColumn = builder<JobStatus | { status: JobStatus; word: string | null }>((value) =>
  typeof value === "string" ? <StatusBadge status={value} /> : <StatusBadge {...value} />,
);
