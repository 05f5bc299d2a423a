import { type SQL, sql } from "drizzle-orm";
import { collectedBatches } from "@/db/schema/collected";
import { arrayOf } from "@/db/summaries/totals-query";
import { UNFINISHED_STATES } from "@/lib/systems/bulk-load";
import type { CollectedTable } from "./tables";

/** Whether the row `incoming` would take back something that the row `stored` has told. Files come in any order. */
export function knowsLess(table: CollectedTable): SQL {
  const signs = [sql`false`];
  if ("partial" in table) signs.push(sql`incoming.partial and stored.partial is null`);
  if (table === collectedBatches) signs.push(sql`incoming.partial and ${progress("incoming")} < ${progress("stored")}`);
  if ("traceback" in table) {
    // A copy of a live log can end in the middle of an entry.
    const trace = sql`coalesce(incoming.traceback, '')`;
    signs.push(sql`stored.traceback <> ${trace} and starts_with(stored.traceback, ${trace})`);
  }
  return sql`((${sql.join(signs, sql` or `)}) is true)`;
}

/** As `furtherState` counts it. */
function progress(row: string): SQL {
  const state = sql.raw(`${row}.state`);
  return sql`array_position(${arrayOf(UNFINISHED_STATES, "text")} || ${state}, ${state})`;
}
