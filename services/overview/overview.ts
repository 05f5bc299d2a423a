import * as z from "zod";
import type { ApiUsage } from "@/db/queries/overview/api-usage";
import { readTrendGroups, type Trend, trendOf } from "@/db/queries/overview/trend";
import { bucketsOver } from "@/db/summaries/bounds";
import { CONFIG_STATES, type ConfigHealth } from "@/lib/attention/config-health";
import { byUrgency, type Finding } from "@/lib/attention/finding";
import { type Verdict, verdictOf } from "@/lib/attention/verdict";
import { rangeFilter, sourceFilter } from "@/lib/filters";
import { configName, wordsFor } from "@/lib/jobs/words";
import type { Vocabulary } from "@/lib/systems/collected-systems";
import type { TimeRange } from "@/lib/time/time-range";
import type { SourceHealth } from "./source-health";

/** Enough for a small chart, and few enough that a month is drawn by day, from the summaries. */
const MOST_BUCKETS = 60;

/** The range bounds the totals and the trend. Everything else is about the present. */
export const overviewFiltersSchema = z.object({ ...sourceFilter, ...rangeFilter });

export type OverviewFilters = z.output<typeof overviewFiltersSchema>;

export interface Overview {
  verdict: Verdict;
  attention: Finding[];
  configs: ConfigHealth[];
  apiUsage: ApiUsage[];
}

/** Joins the sources, with what is most urgent first. */
export function overviewOf(health: SourceHealth[]): Overview {
  const attention = health.flatMap((source) => source.findings).sort(byUrgency);
  const configs = health.flatMap((source) => source.configs);
  return {
    verdict: verdictOf(configs, attention, wordsOf(health)),
    attention,
    configs: configs.sort((a, b) => rankOf(a) - rankOf(b) || configName(a.config).localeCompare(configName(b.config))),
    apiUsage: health.flatMap((source) => source.apiUsage ?? []),
  };
}

export function wordsOf(health: SourceHealth[]): Vocabulary {
  return wordsFor(health.map(({ source }) => source.kind));
}

/** A row shouldn't jump about each time that its config starts a job. */
function rankOf({ state }: ConfigHealth): number {
  return CONFIG_STATES.indexOf(state === "running" ? "ok" : state);
}

export async function readTrend(health: SourceHealth[], range: TimeRange): Promise<Trend> {
  const buckets = bucketsOver(
    range,
    health.flatMap(({ extent }) => extent),
    MOST_BUCKETS,
  );
  const groups = await Promise.all(health.map(({ log }) => (log ? readTrendGroups(log, range, buckets) : [])));
  return trendOf(groups.flat(), buckets);
}
