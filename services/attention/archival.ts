import { readPipeline } from "@/db/queries/archival/pipeline";
import { paths } from "@/lib/paths";
import { describeFailures, describeGrowth } from "@/lib/systems/pega";
import type { Check } from "./check";

export const checkArchival: Check = async ({ log }) => {
  const pipeline = log.source.kind === "pega" ? await readPipeline(log) : null;
  if (!pipeline) return [];

  const common = {
    subject: "pr_metadata",
    ongoing: true,
    since: null,
    path: paths.archival({ source: log.source.name }),
  };
  const findings: Awaited<ReturnType<Check>> = [];
  if (pipeline.failed > 0) {
    findings.push({
      ...common,
      kind: "archival-failed",
      title: "Archival has failed records",
      detail: describeFailures(pipeline),
    });
  }
  if (pipeline.growth) {
    findings.push({
      ...common,
      kind: "archival-backlog",
      title: "The archival backlog is growing",
      detail: describeGrowth(pipeline.growth),
    });
  }
  return findings;
};
