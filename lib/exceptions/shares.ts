import { configName } from "@/lib/jobs/words";

export const DIMENSIONS = ["table", "config", "version"] as const;

/** Where some exceptions happened. */
export interface Share {
  dimension: (typeof DIMENSIONS)[number];
  source: string;
  stream: "jobs" | "medic";
  /** What the filter of the dimension's name takes. */
  value: string;
  name: string | null;
  count: number;
}

export type Facet = { value: string; label: string; count: number }[];

/** The choices of one filter, added up over sources. */
export function facetOf(shares: Share[], dimension: Share["dimension"]): Facet {
  const choices = new Map<string, Facet[number]>();
  for (const { value, name, count } of shares.filter((share) => share.dimension === dimension)) {
    choices.set(value, { value, label: configName(name), count: count + (choices.get(value)?.count ?? 0) });
  }
  return [...choices.values()].sort((a, b) => b.count - a.count);
}
