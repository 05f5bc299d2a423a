import { useSearchParams } from "next/navigation";
import { useState } from "react";

/**
 * Keys by which the rows of a new filter, sort or page take over the elements of the rows before, which is much
 * quicker than making new ones. Through a refresh each row keeps its elements, and so its focus.
 */
export function useRowKeys(ids: string[]): (id: string) => string {
  const query = useSearchParams().toString();
  const [first, setFirst] = useState({ query, ids });
  if (first.query !== query) setFirst({ query, ids });
  return (id) => (first.ids.includes(id) ? `place ${first.ids.indexOf(id)}` : `row ${id}`);
}
