import type { SearchParams } from "@/lib/input";
import { isCursor, toSearchParams } from "@/lib/search-params";

// A second list on a page has a prefix, as in `tableSort`.
const ARRANGEMENT = /^(sort|columns|limit)$|^[a-z]+(Sort|Columns)$/;

/** Whether a parameter only orders or lays out rows, and so can't change which ones there are. */
export function isArrangement(name: string): boolean {
  return ARRANGEMENT.test(name);
}

export function arrangementOf(params: URLSearchParams): Record<string, string> {
  const names = [...params.keys()].filter(isArrangement);
  return Object.fromEntries(names.map((name) => [name, params.getAll(name).join(",")]));
}

/** The maker's filters and arrangement, without their place in the list or anything that the page doesn't read. */
export function paramsToStore(params: URLSearchParams, filterNames: string[]): URLSearchParams {
  const isKept = (name: string): boolean => isArrangement(name) || (filterNames.includes(name) && !isCursor(name));
  return new URLSearchParams([...params].filter(([name, value]) => value !== "" && isKept(name)));
}

/** The stored parameters, of which a visitor's own address can change only the arrangement and the page. */
export function paramsOfVisit(stored: URLSearchParams, asked: SearchParams): SearchParams {
  const chosen = [...toSearchParams(asked)].filter(([name]) => isArrangement(name) || isCursor(name));
  const kept = [...new Set(stored.keys())].map((name) => [name, stored.getAll(name)]);
  return Object.fromEntries([...kept, ...chosen]);
}
