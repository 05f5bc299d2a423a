import { type SQL, sql } from "drizzle-orm";
import { currentSources } from "@/db/exception-index/catch-up";
import { untilIndexChanges } from "@/db/exception-index/revision";
import type { Stream } from "@/db/log/log";
import { exceptionOccurrences as occurrences } from "@/db/schema/exceptions";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import type { Reader } from "@/lib/access";
import { type Facet, facetOf, type Share } from "@/lib/exceptions/shares";
import { resolveRange } from "@/lib/time/time-range";
import { type ExceptionFilters, indexCondition, inSources } from "./exception-filters";

/** How the matching occurrences divide among tables, configs and versions. Largest first. */
export function readShares(where: SQL | undefined): Promise<Share[]> {
  const { sourceId, stream, table, configId, config, version } = occurrences;
  const shares = sql`(
    select ${sourceId}, ${stream}, count(*), coalesce(${table}, ${configId}, ${version}) as value,
      coalesce(${table}, ${config}, ${version}) as name,
      case when grouping(${table}) = 0 then 'table' when grouping(${version}) = 0 then 'version' else 'config' end as dimension
    from ${occurrences} where ${where}
    group by ${sourceId}, ${stream}, grouping sets ((${table}), (${configId}, ${config}), (${version}))) as shares`;
  const largestFirst = store()
    .select({
      dimension: sql<Share["dimension"]>`shares.dimension`,
      source: sources.name,
      stream: sql<Stream>`shares.stream`,
      value: sql<string>`shares.value`,
      name: sql<string | null>`shares.name`,
      count: sql`shares.count`.mapWith(Number),
    })
    .from(sources)
    .innerJoin(shares, sql`shares.source_id = ${sources.id} and shares.value is not null`)
    .orderBy(sql`shares.count desc, shares.value`);
  return untilIndexChanges(largestFirst);
}

export async function readFacet(
  reader: Reader,
  filters: ExceptionFilters,
  dimension: Share["dimension"],
): Promise<Facet> {
  const matching = indexCondition(reader, filters, resolveRange(filters));
  const { sourceIds } = await currentSources(reader, filters.source);
  return facetOf(await readShares(inSources(sourceIds, matching)), dimension);
}
