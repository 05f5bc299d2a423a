"use client";

import { Database } from "lucide-react";
import type { ReactNode } from "react";
import { Choice } from "./choice";
import { FacetFilter } from "./facet-filter";
import { FilterMenu } from "./filter-menu";
import { useUrlParams } from "./use-url-params";

type Props = {
  sources: { name: string; label?: string }[];
  /** For a page that shows exactly one source. Without it any number can be chosen. */
  current?: string;
};

export function SourcePicker({ sources, current }: Props): ReactNode {
  const url = useUrlParams();
  if (sources.length < 2 && url.params.getAll("source").every((name) => name === sources[0]?.name)) return null;
  if (current === undefined) {
    const options = sources.map(({ name, label }) => ({ value: name, label }));
    return <FacetFilter param="source" label="Source" options={options} />;
  }
  const label = (
    <>
      <Database size={14} className="text-muted" /> Source
    </>
  );
  return (
    <FilterMenu label={label} value={current} pending={url.pending}>
      {sources.map(({ name, label }) => (
        <Choice key={name} current={name === current} url={url} changes={{ source: name }}>
          {label ?? name}
        </Choice>
      ))}
    </FilterMenu>
  );
}
