import type { ReactNode } from "react";
import { FacetFilter } from "@/components/filters/facet-filter";
import { FilterBar } from "@/components/filters/filter-bar";
import { SourcePicker } from "@/components/filters/source-picker";
import { TextSearch } from "@/components/filters/text-search";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { LOG_CATEGORIES } from "@/lib/systems/pega";
import { EVENT_LOOKS } from "./event-kind";

const CATEGORIES = LOG_CATEGORIES.map((value) => ({ value, label: EVENT_LOOKS[value]?.label }));
const OUTCOMES = [
  { value: "true", label: "Succeeded" },
  { value: "false", label: "Failed" },
];
const RUNS = [
  { value: "inside", label: "In a run" },
  { value: "outside", label: "Outside any run" },
];

type Props = { sources: { name: string }[]; showsPega: boolean; showsForesight: boolean };

export function EventFilterBar({ sources, showsPega, showsForesight }: Props): ReactNode {
  return (
    <FilterBar clears={["q", "user", "operation", "category", "success", "run", "job"]}>
      <TextSearch label="Search events" />
      <SourcePicker sources={sources} />
      <TimeRangePicker />
      <FacetFilter param="operation" label="Operation" optionsUrl="/api/v1/events/operations" />
      {showsForesight && <FacetFilter param="user" label="User" optionsUrl="/api/v1/events/users" />}
      <FacetFilter param="success" label="Success" options={OUTCOMES} single />
      {showsForesight && <FacetFilter param="run" label="Run" options={RUNS} single />}
      {showsPega && <FacetFilter param="category" label="Pega entry" options={CATEGORIES} />}
    </FilterBar>
  );
}
