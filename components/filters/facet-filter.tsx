"use client";

import { type PointerEvent, type ReactNode, useState } from "react";
import { Count } from "@/components/ui/figures";
import { formatExact } from "@/lib/format";
import { withParams } from "@/lib/search-params";
import { FilterMenu } from "./filter-menu";
import { useFetched } from "./use-fetched";
import { useUrlParams } from "./use-url-params";

export type FacetOption = { value: string; label?: string; hint?: string; count?: number | null };

const SEARCH_FROM = 9;
const MAX_SHOWN = 100;

type Props = {
  param: string;
  label: string;
  options?: FacetOption[];
  /** For options that are many or costly: asked for `{ items }` with the page's filters when the menu opens. */
  optionsUrl?: string;
  single?: boolean;
};

type ListProps = Omit<Props, "param"> & {
  chosen: string[];
  choose: (values: string[]) => void;
  anticipate: (press: PointerEvent, values: string[]) => void;
};

function nameOf(option: FacetOption): string {
  return option.label ?? option.value;
}

function FacetList({ label, options: given, optionsUrl, single, chosen, choose, anticipate }: ListProps): ReactNode {
  const [search, setSearch] = useState("");
  const { answer, loading, failed } = useFetched<{ items: FacetOption[] }>(optionsUrl ?? null);
  const offered = given ?? answer?.items ?? [];
  // A choice with no rows left must stay in the list, or it couldn't be undone.
  const vanished = [...new Set(chosen)].filter((value) => !offered.some((option) => option.value === value));
  const options: FacetOption[] = [...vanished.map((value) => ({ value })), ...offered];
  const matches = options.filter((option) => nameOf(option).toLowerCase().includes(search.trim().toLowerCase()));

  function toggled(value: string): string[] {
    if (chosen.includes(value)) return chosen.filter((other) => other !== value);
    return single ? [value] : [...chosen, value];
  }

  return (
    <fieldset aria-label={label} className="max-w-sm min-w-56">
      {options.length >= SEARCH_FROM && (
        <input
          type="search"
          aria-label={`Find in ${label}`}
          placeholder="Find…"
          className="field mb-1 w-full"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {matches.slice(0, MAX_SHOWN).map((option) => (
        <label
          key={option.value}
          className="menu-item"
          onPointerDown={(press) => anticipate(press, toggled(option.value))}
        >
          <input
            type="checkbox"
            checked={chosen.includes(option.value)}
            onChange={() => choose(toggled(option.value))}
          />
          <span className="mr-auto truncate pr-3">
            {nameOf(option)} {option.hint && <span className="text-xs text-muted">{option.hint}</span>}
          </span>
          {option.count != null && (
            <span className="text-xs text-muted">
              <Count value={option.count} />
            </span>
          )}
        </label>
      ))}
      {loading && <p className="p-2 text-muted">Counting…</p>}
      {failed && <p className="p-2 text-danger">The choices couldn't be loaded.</p>}
      {matches.length === 0 && !loading && !failed && <p className="p-2 text-muted">Nothing to choose from.</p>}
      {matches.length > MAX_SHOWN && (
        <p className="p-2 text-xs text-muted">Type to find {formatExact(matches.length - MAX_SHOWN)} more.</p>
      )}
      {chosen.length > 0 && (
        <div className="mt-1 border-t pt-1">
          <button type="button" data-closes className="menu-item text-muted" onClick={() => choose([])}>
            Show all
          </button>
        </div>
      )}
    </fieldset>
  );
}

export function FacetFilter({ param, label, options, optionsUrl, single }: Props): ReactNode {
  const { params, setParams, anticipate, pending } = useUrlParams();
  const known = new Map(options?.map((option) => [option.value, option]));
  // The server also reads `status=a,b`, so a typed address shows rightly.
  const chosen = params.getAll(param).flatMap((value) => {
    const words = value.split(",");
    return !known.has(value) && words.every((word) => known.has(word)) ? words : [value].filter(Boolean);
  });
  const names = chosen.map((value) => nameOf(known.get(value) ?? { value }));

  return (
    <FilterMenu label={label} value={names.length > 1 ? `${names.length} chosen` : names[0]} pending={pending}>
      <FacetList
        label={label}
        options={options}
        optionsUrl={optionsUrl && `${optionsUrl}${withParams(params, { [param]: null })}`}
        single={single}
        chosen={chosen}
        choose={(values) => setParams({ [param]: values })}
        anticipate={(press, values) => anticipate(press, { [param]: values })}
      />
    </FilterMenu>
  );
}
