import { plural } from "@/lib/format";
import { isArrangement } from "./share-params";
import type { ShareablePage } from "./shareable-pages";

export interface FilterDescription {
  from?: string;
  to?: string;
  others: string[];
}

/** A link's filters, in a form that its visitors may read. */
export function describeFilters(page: ShareablePage, params: URLSearchParams): FilterDescription {
  const to = params.get("to") ?? undefined;
  const from = params.get("from") ?? (to ? "all" : page.defaultFrom);
  const names = [...new Set(params.keys())].filter((name) => !isArrangement(name) && name !== "from" && name !== "to");
  return { from, to, others: names.map((name) => describeFilter(name, params.getAll(name))) };
}

function describeFilter(name: string, values: string[]): string {
  // The maker may have searched for words that the link withholds.
  if (name === "q") return "a text search";
  return name === "config" ? plural(values.length, "config") : `${name}: ${values.join(", ")}`;
}
