import type { SearchParams } from "./input";

/** A page's `searchParams`, or the browser's. */
type AnyParams = URLSearchParams | SearchParams;

/** New values by parameter. A list becomes a repeated parameter; null, undefined and "" remove it. */
export type ParamChanges = Record<string, string | number | readonly string[] | null | undefined>;

/** A page with two lists names the second one's parameters with a prefix, as in `tableCursor`. */
const CURSOR = /^cursor$|Cursor$/;
const COLUMNS = /^columns$|Columns$/;

/** The parameters that follow a person from page to page. */
const CARRIED = ["source", "from", "to"];

function write(params: URLSearchParams, changes: ParamChanges): URLSearchParams {
  for (const [name, change] of Object.entries(changes)) {
    params.delete(name);
    for (const value of [change ?? []].flat()) {
      if (value !== "") params.append(name, String(value));
    }
  }
  return params;
}

export function toSearchParams(params: AnyParams): URLSearchParams {
  return params instanceof URLSearchParams ? new URLSearchParams(params) : write(new URLSearchParams(), params);
}

/** The query, from its `?`, after the changes. A cursor means nothing under another filter or sort, so it is dropped. */
export function withParams(current: AnyParams, changes: ParamChanges): string {
  const params = toSearchParams(current);
  const keepsRows = Object.keys(changes).every((name) => isCursor(name) || COLUMNS.test(name));
  return `?${write(keepsRows ? params : withoutCursors(params), changes)}`;
}

export function isCursor(name: string): boolean {
  return CURSOR.test(name);
}

export function withoutCursors(params: URLSearchParams): URLSearchParams {
  return new URLSearchParams([...params].filter(([name]) => !isCursor(name)));
}

/** A path with a query, and no `?` when there is nothing to add. */
export function withQuery(path: string, params: ParamChanges = {}): string {
  return pathWith(path, write(new URLSearchParams(), params));
}

export function pathWith(path: string, params: URLSearchParams): string {
  const query = params.toString();
  return query === "" ? path : `${path}?${query}`;
}

export function carriedParams(current: AnyParams, names = CARRIED): ParamChanges {
  const params = toSearchParams(current);
  return Object.fromEntries(names.map((name) => [name, params.getAll(name)]));
}
