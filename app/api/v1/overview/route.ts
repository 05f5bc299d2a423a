import { defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { assertAvailable } from "@/db/log/open-log";
import { resolveRange } from "@/lib/time/time-range";
import { overviewFiltersSchema, overviewOf, readTrend } from "@/services/overview/overview";
import { readHealth } from "@/services/overview/source-health";
import { overviewSchema } from "./overview-schema";

export const GET = defineEndpoint({
  summary: "The verdict, what needs attention, each config's state, and totals over a range",
  query: overviewFiltersSchema,
  response: overviewSchema,
  async handle({ member, query }): Promise<unknown> {
    const range = resolveRange(query);
    const health = await readHealth(member, query.source);
    const down = health.filter(({ log }) => !log).flatMap(({ findings }) => findings);
    const unavailable = down.map(({ source, detail }) => ({ source, message: detail }));
    if (down.length === health.length) assertAvailable(unavailable);

    const overview = overviewOf(health);
    const configs = overview.configs.map((config) => ({ ...config, lastJob: config.runs[0] ?? null }));
    // Parsing leaves out the fields that the schema doesn't promise.
    return overviewSchema.parse({ ...overview, configs, ...(await readTrend(health, range)), unavailable });
  },
});
