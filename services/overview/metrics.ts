import type { ConfigHealth } from "@/lib/attention/config-health";
import { ALL_KINDS } from "@/lib/attention/finding";
import { SECOND } from "@/lib/time/duration";
import { type Gauge, prometheusText } from "@/lib/web/prometheus";
import type { SourceHealth } from "./source-health";

export function metricsOf(health: SourceHealth[]): string {
  return prometheusText([...sourceGauges(health), ...configGauges(health.flatMap((source) => source.configs))]);
}

function sourceGauges(health: SourceHealth[]): Gauge[] {
  const usages = health.flatMap((source) => source.apiUsage ?? []);
  return [
    {
      name: "stormlog_source_up",
      help: "Whether the source can be read.",
      samples: health.map(({ source, log }) => [{ source: source.name }, Number(log !== null)]),
    },
    {
      name: "stormlog_findings",
      help: "Things that need attention.",
      samples: health.flatMap(({ source, findings }) =>
        ALL_KINDS.map((kind) => [{ source: source.name, kind }, findings.filter((each) => each.kind === kind).length]),
      ),
    },
    {
      name: "stormlog_api_calls",
      help: "Salesforce API calls of the jobs that started in the last 24 hours.",
      samples: usages.flatMap(({ source, copystorm, medic }) => [
        [{ source, tool: "copystorm" }, copystorm],
        [{ source, tool: "medic" }, medic],
      ]),
    },
    {
      name: "stormlog_api_budget_calls",
      help: "The budget of Salesforce API calls for 24 hours.",
      samples: usages.map(({ source, budget }) => [{ source }, budget]),
    },
  ];
}

function configGauges(configs: ConfigHealth[]): Gauge[] {
  const gauge = (name: string, help: string, read: (config: ConfigHealth) => number | null | undefined): Gauge => ({
    name: `stormlog_config_${name}`,
    help,
    samples: configs
      .filter(({ watch }) => watch !== "retired")
      .map((each) => [{ source: each.source, config: each.config ?? "", config_id: each.configId }, read(each)]),
  });
  return [
    gauge("overdue", "Whether the config has missed a run.", ({ state }) => Number(state === "overdue")),
    gauge("next_expected_timestamp_seconds", "When its next job is due.", (config) => epoch(config.nextExpectedAt)),
    gauge("last_success_timestamp_seconds", "When a job last finished, with or without exceptions.", (config) =>
      epoch(config.lastFinishedJob?.endedAt),
    ),
    gauge("last_clean_timestamp_seconds", "When a job last finished without exceptions.", (config) =>
      epoch(config.lastCleanJob?.endedAt),
    ),
    gauge("last_duration_seconds", "How long its last finished job took.", (config) => config.lastFinishedJob?.seconds),
    gauge("last_records", "Records copied by its last finished job.", (config) => config.lastFinishedJob?.copied),
    gauge(
      "last_exceptions",
      "Exceptions in its last finished job.",
      (config) => config.lastFinishedJob?.exceptionCount,
    ),
  ];
}

function epoch(time: Date | null | undefined): number | null {
  return time ? time.getTime() / SECOND : null;
}
