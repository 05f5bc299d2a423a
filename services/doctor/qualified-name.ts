import type { CatalogTable } from "@/db/copystorm/catalog";
import { quoteName } from "@/lib/postgres/quote-name";

export function qualifiedName(table: CatalogTable): string {
  return `${quoteName(table.schema)}.${quoteName(table.name)}`;
}
