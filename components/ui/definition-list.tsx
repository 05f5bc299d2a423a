import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Missing } from "./figures";

export type Definition = { term: string; value: ReactNode };

const COLUMNS = { 1: "", 2: "md:columns-2", 3: "md:columns-2 xl:columns-3" };

export function DefinitionList({ items, columns = 1 }: { items: Definition[]; columns?: 1 | 2 | 3 }): ReactNode {
  return (
    <dl className={clsx("gap-x-8", COLUMNS[columns])}>
      {items.map(({ term, value }) => (
        <div key={term} className="flex break-inside-avoid gap-3 py-1">
          <dt className="w-36 shrink-0 wrap-anywhere text-muted">{term}</dt>
          <dd className="min-w-0 flex-1 wrap-anywhere">{value ?? <Missing />}</dd>
        </div>
      ))}
    </dl>
  );
}
