import { type Catalog, findColumn } from "@/db/copystorm/catalog";
import { DOCUMENTED_COLUMNS } from "@/db/copystorm/columns";
import { COPYSTORM_TABLES } from "@/db/copystorm/tables";
import { quoteName } from "@/lib/postgres/quote-name";
import type { SourceCheck } from "@/lib/sources/source-check";
import { qualifiedName } from "./qualified-name";

export function checkTables({ schema, tables }: Catalog): SourceCheck {
  const subject = "Tables";
  const missing = COPYSTORM_TABLES.filter((name) => !tables[name]);
  if (missing.length === 0)
    return { subject, level: "ok", message: `All seven logging tables are in the schema ${schema}.` };

  const lacks = `The schema ${schema} lacks ${missing.join(", ")}`;
  return tables.CopyForceJob
    ? { subject, level: "warning", message: `${lacks}, as older versions do. What they would show stays empty.` }
    : { subject, level: "problem", message: `${lacks}, so there are no jobs to show. Has CopyStorm run on it?` };
}

export function checkColumns({ tables }: Catalog): SourceCheck {
  const subject = "Columns";
  const missing = COPYSTORM_TABLES.flatMap((name) => {
    const table = tables[name];
    const lacking = DOCUMENTED_COLUMNS[name].filter((column) => table && !findColumn(table, column));
    return lacking.map((column) => `${name}.${column}`);
  });
  const keys = missing.filter((column) => column.endsWith(".jobId"));
  if (keys.length > 0) {
    return { subject, level: "problem", message: `Rows can't be told by job without ${keys.join(", ")}.` };
  }
  if (missing.length > 0) {
    return {
      subject,
      level: "warning",
      message: `Missing, as in older versions, and shown as a dash: ${missing.join(", ")}.`,
    };
  }
  return { subject, level: "ok", message: "Every documented column is there." };
}

export function checkIndexes({ tables }: Catalog): SourceCheck {
  const subject = "Indexes";
  const unindexed = Object.values(tables).flatMap((table) => {
    const jobId = findColumn(table, "jobId");
    return jobId && !table.indexedBy.includes("jobid") ? [{ table, column: jobId.name }] : [];
  });
  if (unindexed.length === 0) return { subject, level: "ok", message: "Every table with a jobId has an index on it." };

  const names = unindexed.map(({ table }) => table.name).join(", ");
  return {
    subject,
    level: "warning",
    message: `No index on jobId in ${names}, so opening a job reads the whole table. CopyStorm's tables are CapStorm's: ask before adding one.`,
    sql: unindexed.map(
      ({ table, column }) => `CREATE INDEX CONCURRENTLY ON ${qualifiedName(table)} (${quoteName(column)});`,
    ),
  };
}
