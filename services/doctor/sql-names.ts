import type { CatalogTable } from "@/db/copystorm/catalog";

/** Always quoted, so that a statement can be pasted whatever a name's letter case. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function qualified(table: CatalogTable): string {
  return `${quoted(table.schema)}.${quoted(table.name)}`;
}
