"use client";

import { Search } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode, SubmitEvent } from "react";
import { SourcePicker } from "@/components/filters/source-picker";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { Button, ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { carriedParams, withParams } from "@/lib/search-params";

const FIELDS = [
  { name: "table", label: "Table", placeholder: "Any table" },
  { name: "field", label: "Field", placeholder: "Any field" },
  { name: "record", label: "Record id", placeholder: "15 or 18 characters" },
  { name: "user", label: "User id", placeholder: "15 or 18 characters" },
  { name: "q", label: "Value contains", placeholder: "Old or new value" },
];

/** Each search may read the whole table, so it starts on request and not while somebody types. */
export function FieldHistorySearch({ sources }: { sources: string[] }): ReactNode {
  const params = useSearchParams();

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const wanted = Object.fromEntries(FIELDS.map(({ name }) => [name, `${form.get(name)}`.trim()]));
    // A new document, so that a search that is still running is stopped.
    location.assign(withParams(params, { ...wanted, cancelled: null }));
  }

  return (
    <div className="flex flex-wrap items-end gap-2">
      <form key={`${params}`} onSubmit={search} className="flex flex-[1_1_44rem] flex-wrap items-end gap-2">
        {FIELDS.map((field) => (
          <TextField
            key={field.name}
            {...field}
            defaultValue={params.getAll(field.name).join(",")}
            maxLength={500}
            spellCheck={false}
            className="flex-1 basis-32"
          />
        ))}
        <Button type="submit" variant="primary">
          <Search size={14} /> Search
        </Button>
        {FIELDS.some(({ name }) => params.has(name)) && (
          <ButtonLink variant="ghost" href={withParams({}, carriedParams(params))}>
            Clear
          </ButtonLink>
        )}
      </form>
      <SourcePicker sources={sources.map((name) => ({ name }))} />
      <TimeRangePicker />
    </div>
  );
}
