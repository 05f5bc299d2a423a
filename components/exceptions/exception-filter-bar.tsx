import type { ReactNode } from "react";
import { FacetFilter } from "@/components/filters/facet-filter";
import { FilterBar } from "@/components/filters/filter-bar";
import { SourcePicker } from "@/components/filters/source-picker";
import { TextSearch } from "@/components/filters/text-search";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { DIMENSIONS, facetOf, type Share } from "@/lib/exceptions/shares";
import { NARROWING } from "./narrowing";

const LOGS = [
  { value: "jobs", label: "Jobs" },
  { value: "medic", label: "Medic runs" },
];

const FACETS = { table: "Table", config: "Config", version: "Version" };

type Props = {
  sources: string[];
  /** One group's, to choose from. Otherwise the choices are fetched when a menu opens. */
  shares?: Share[];
  children?: ReactNode;
};

export function ExceptionFilterBar({ sources, shares, children }: Props): ReactNode {
  return (
    <FilterBar clears={[...NARROWING, "status", "group"]}>
      <TextSearch label="Search exceptions" />
      <SourcePicker sources={sources.map((name) => ({ name }))} />
      <TimeRangePicker />
      {children}
      {DIMENSIONS.map((name) => (
        <FacetFilter
          key={name}
          param={name}
          label={FACETS[name]}
          options={shares && facetOf(shares, name)}
          optionsUrl={shares ? undefined : `/api/v1/exception-facets/${name}`}
        />
      ))}
      {!shares && <FacetFilter param="log" label="Log" options={LOGS} single />}
    </FilterBar>
  );
}
