import { defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { PROMETHEUS_TYPE } from "@/lib/web/prometheus";
import { metricsOf } from "@/services/overview/metrics";
import { readHealth } from "@/services/overview/source-health";

export const GET = defineEndpoint({
  summary: "Each source's and config's health, for Prometheus",
  response: "text/plain",
  handle: async ({ member }) =>
    new Response(metricsOf(await readHealth(member)), {
      headers: { "content-type": PROMETHEUS_TYPE, "cache-control": "no-store" },
    }),
});
