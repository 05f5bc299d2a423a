import { sql } from "drizzle-orm";
import { type Catalog, type CatalogTable, readCatalog } from "@/db/copystorm/catalog";
import { connectCopyStorm, schemaOf } from "@/db/copystorm/connect";
import { defineCopyStormLog } from "@/db/copystorm/copystorm-log";
import { defineMedicLog } from "@/db/copystorm/medic-log";
import { TableReader } from "@/db/copystorm/table-reader";
import { COPYSTORM_TABLES, type CopyStormTable } from "@/db/copystorm/tables";
import { viewFor } from "@/db/log/log";
import type { Source } from "@/db/schema/sources";
import { BACKGROUND } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { toProblem } from "@/lib/to-problem";
import { describeTables, type PurgeTable, type TableRole } from "./purge-table";
import type { Family, Target } from "./target";

const STARTED_AND_ENDED = { datedBy: ["startTime", "endTime"] };
const EXCEPTIONS = { datedBy: ["exceptionTime"], holdsExceptions: true };

const ROLES: Record<CopyStormTable, Pick<TableRole, "datedBy" | "holdsExceptions">> = {
  CopyForceJob: STARTED_AND_ENDED,
  CopyForceJobTable: STARTED_AND_ENDED,
  CopyForceJobException: EXCEPTIONS,
  CopyForceMedicJob: STARTED_AND_ENDED,
  CopyForceMedicJobException: EXCEPTIONS,
  CopyForceDDLLog: { datedBy: ["applyDate"] },
  CopyForceFieldHistory: { datedBy: ["createdDate"] },
};

const FAMILIES = [
  {
    stream: "jobs",
    define: defineCopyStormLog,
    labels: ["CopyForceJob", "CopyForceJobTable", "CopyForceJobException"],
  },
  { stream: "medic", define: defineMedicLog, labels: ["CopyForceMedicJob", "CopyForceMedicJobException"] },
] as const;

export async function openCopyStormTarget(source: Source, purpose: "read" | "purge"): Promise<Target> {
  const db = connectCopyStorm(source, purpose);
  const catalog = await readCatalog(connectCopyStorm(source, "read"), schemaOf(source));
  if (purpose === "purge") await assertSameDatabase(source, catalog);

  const roles = COPYSTORM_TABLES.flatMap((label) => roleOf(label, catalog.tables[label]) ?? []);
  const tables = await describeTables(db, roles);
  const find = (label: string): PurgeTable | undefined => tables.find((table) => table.label === label);
  const families = FAMILIES.flatMap(({ stream, define, labels }): Family[] => {
    const jobs = find(labels[0]);
    const members = labels.flatMap((label) => find(label) ?? []);
    return jobs ? [{ stream, log: viewFor(BACKGROUND, define(catalog)), jobs, tables: members }] : [];
  });
  return {
    source,
    db,
    identity: catalog.identity,
    place: `database ${catalog.identity.split("/")[1]}, schema ${catalog.schema}`,
    timeZone: source.timeZone,
    families,
    ddlLog: find("CopyForceDDLLog"),
    fieldHistory: find("CopyForceFieldHistory"),
    tables,
  };
}

function roleOf(label: CopyStormTable, table: CatalogTable | undefined): TableRole | undefined {
  if (!table) return undefined;
  const { schema, name } = table;
  const row = new TableReader(table, name);
  const columns = { jobId: row.number("jobId"), salesforceTable: row.text("tableName") };
  return { label, schema, name, scope: sql`true`, ...columns, ...ROLES[label] };
}

async function assertSameDatabase(source: Source, shown: Catalog): Promise<void> {
  const purged = await readCatalog(connectCopyStorm(source, "purge"), shown.schema).catch((error) => {
    const problem = toProblem(error);
    throw problem ? new Problem(problem.kind, `The purge login: ${problem.message}`, { cause: error }) : error;
  });
  // The tables' numbers tell two servers apart even where they keep their identifiers to themselves.
  const [one, other] = [shown, purged].map(({ identity, tables }) =>
    [identity, ...Object.values(tables).map((table) => table.oid)].join(),
  );
  if (one === other) return;
  throw new Problem(
    "conflict",
    "The purge login (COPYSTORM_PURGE_URL, or the source's settings) leads to another database than the one that Stormlog shows.",
  );
}
