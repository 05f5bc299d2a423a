import type { ReactNode } from "react";

/** Lets a wide table scroll sideways, by keyboard too. */
export function TableScroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <section aria-label={label} tabIndex={0} className="relative overflow-x-auto rounded-lg -outline-offset-2">
      {children}
    </section>
  );
}

type Header = string | { label: string; numeric?: boolean; hidden?: boolean };

/** For a short list with no sorting or paging. The children are its rows. */
export function PlainTable(props: { label: string; headers: Header[]; children: ReactNode }): ReactNode {
  const headers = props.headers.map((header) => (typeof header === "string" ? { label: header } : header));
  return (
    <TableScroller label={props.label}>
      <table className="data-table" aria-label={props.label}>
        <thead>
          <tr>
            {headers.map(({ label, numeric, hidden }) => (
              <th key={label} scope="col" className={numeric ? "numeric" : undefined}>
                <span className={hidden ? "sr-only" : undefined}>{label}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </TableScroller>
  );
}
