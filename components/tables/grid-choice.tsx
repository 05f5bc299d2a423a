"use client";

import type { ReactNode } from "react";
import { Choice } from "@/components/filters/choice";
import { FilterMenu } from "@/components/filters/filter-menu";
import { useUrlParams } from "@/components/filters/use-url-params";

type Props = { param: string; label: string; options: { value: string; label: string }[]; current: string | undefined };

/** A menu in which exactly one option holds, whether or not the URL names it. */
export function GridChoice({ param, label, options, current }: Props): ReactNode {
  const url = useUrlParams();
  return (
    <FilterMenu label={label} value={options.find(({ value }) => value === current)?.label} pending={url.pending}>
      {options.map(({ value, label }) => (
        <Choice key={value} current={value === current} url={url} changes={{ [param]: value }}>
          {label}
        </Choice>
      ))}
    </FilterMenu>
  );
}
