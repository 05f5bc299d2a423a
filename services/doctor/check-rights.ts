import type { Catalog, CatalogTable } from "@/db/copystorm/catalog";
import type { Session } from "@/db/copystorm/session";
import { quoteName } from "@/lib/postgres/quote-name";
import type { SourceCheck } from "@/lib/sources/source-check";
import { qualifiedName } from "./qualified-name";

type Right = keyof CatalogTable["rights"];

export function checkReadRights(catalog: Catalog, { user }: Session): SourceCheck {
  const subject = "Reading";
  const lacking = lackingTables(catalog, ["select"]);
  if (lacking.length === 0) return { subject, level: "ok", message: `${user} may read every logging table.` };

  const sql = grants(catalog, user, ["select"]);
  // Field history is customer data, which an owner may withhold on purpose.
  if (lacking.every((table) => table === catalog.tables.CopyForceFieldHistory)) {
    return { subject, level: "warning", message: `${user} may not read field history. Everything else works.`, sql };
  }
  return {
    subject,
    level: "problem",
    message: `${user} may not read ${lacking.map(({ name }) => name).join(", ")}.`,
    sql,
  };
}

export function checkPurgeRights(catalog: Catalog, { user, isReadOnly }: Session): SourceCheck {
  const subject = "Purging";
  const rights: Right[] = ["select", "delete", "insert"];
  if (lackingTables(catalog, rights).length > 0) {
    const message = `${user} may not purge and undo. If you want to, add a purge login or run these grants.`;
    return { subject, level: "warning", message, sql: grants(catalog, user, rights) };
  }
  if (isReadOnly) {
    const message =
      "This is a replica, or the login's transactions are read-only. Purging needs a login that can write.";
    return { subject, level: "warning", message };
  }
  return { subject, level: "ok", message: `${user} may purge and undo.` };
}

function lackingTables({ tables }: Catalog, rights: Right[]): CatalogTable[] {
  return Object.values(tables).filter((table) => rights.some((right) => !table.rights[right]));
}

function grants(catalog: Catalog, user: string, rights: Right[]): string[] {
  const onTables = lackingTables(catalog, rights).map((table) => {
    const lacking = rights.filter((right) => !table.rights[right]);
    return `GRANT ${lacking.join(", ").toUpperCase()} ON ${qualifiedName(table)} TO ${quoteName(user)};`;
  });
  // A table that can be read proves the right to use its schema.
  const usesSchema = Object.values(catalog.tables).some((table) => table.rights.select);
  return usesSchema
    ? onTables
    : [`GRANT USAGE ON SCHEMA ${quoteName(catalog.schema)} TO ${quoteName(user)};`, ...onTables];
}
