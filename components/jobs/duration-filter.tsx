"use client";

import type { ReactNode, SubmitEvent } from "react";
import { FilterMenu } from "@/components/filters/filter-menu";
import { useUrlParams } from "@/components/filters/use-url-params";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { closePopoverAround } from "@/components/ui/popover";

const SPAN = {
  pattern: String.raw`\s*\d+(\.\d{1,3})?( ?[smhd])?\s*`,
  title: "Seconds, or a span such as 90s, 5m or 2h",
};

function describe(least: string, most: string): string | undefined {
  if (least && most) return `${least} to ${most}`;
  if (least) return `≥ ${least}`;
  return most ? `≤ ${most}` : undefined;
}

export function DurationFilter(): ReactNode {
  const { params, setParams, pending } = useUrlParams();
  const least = params.get("minDuration") ?? "";
  const most = params.get("maxDuration") ?? "";

  function apply(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value).trim()]);
    setParams(Object.fromEntries(fields));
    closePopoverAround(event.currentTarget);
  }

  return (
    <FilterMenu label="Duration" value={describe(least, most)} pending={pending}>
      <form onSubmit={apply} className="grid w-60 grid-cols-2 gap-2 p-2">
        <TextField label="At least" name="minDuration" placeholder="5m" defaultValue={least} {...SPAN} />
        <TextField label="At most" name="maxDuration" placeholder="2h" defaultValue={most} {...SPAN} />
        <p className="col-span-2 text-xs text-muted">{SPAN.title}.</p>
        <Button type="submit" variant="primary" className="col-span-2">
          Apply
        </Button>
      </form>
    </FilterMenu>
  );
}
