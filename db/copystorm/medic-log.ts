import { type SQL, sql } from "drizzle-orm";
import type { LogDefinition } from "@/db/log/log";
import { NO_ROWS } from "@/db/log/projection";
import type { Catalog } from "./catalog";
import { projectExceptions, sharedJobColumns, sharedTraits } from "./shared-columns";
import { TableReader } from "./table-reader";

/** Medic's tables in the log shape. */
export function defineMedicLog(catalog: Catalog): LogDefinition {
  const { CopyForceMedicJob, CopyForceMedicJobException } = catalog.tables;
  return {
    ...sharedTraits(catalog, CopyForceMedicJob, [CopyForceMedicJobException]),
    jobs: CopyForceMedicJob ? projectRuns(new TableReader(CopyForceMedicJob)) : NO_ROWS,
    exceptions: CopyForceMedicJobException && projectExceptions(CopyForceMedicJobException),
  };
}

function projectRuns(run: TableReader): LogDefinition["jobs"] {
  return {
    from: run.from,
    columns: {
      ...sharedJobColumns(run),
      status: translateStatus(run),
      statusWord: run.text("status"),
      endedAt: run.instant("endTime"),
      seconds: run.elapsedSeconds,
      version: run.text("medicVersion"),
      tool: run.text("toolName"),
      output: run.text("output"),
    },
  };
}

function translateStatus(run: TableReader): SQL {
  const word = sql`lower(trim(${run.text("status")}))`;
  return sql`case
    when ${word} = 'pending' then 'queued'
    when ${word} = 'running' then 'running'
    when ${word} = 'cancelled' then 'cancelled'
    when ${word} = 'error' then 'failed'
    when ${word} is distinct from 'finished' and ${run.instant("endTime")} is null then 'running'
    when ${run.number("nExceptions")} > 0 then 'exceptions'
    else 'ok' end`;
}
