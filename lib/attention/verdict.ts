import { plural } from "@/lib/format";
import { inSentence } from "@/lib/jobs/words";
import type { Vocabulary } from "@/lib/systems/collected-systems";
import type { ConfigHealth } from "./config-health";
import { type Finding, isCritical } from "./finding";

export type Verdict = { level: "ok" | "warning" | "critical"; text: string };

/** The overview's answer in a sentence or two. */
export function verdictOf(configs: Pick<ConfigHealth, "state">[], findings: Finding[], words: Vocabulary): Verdict {
  const critical = findings.filter(isCritical).length;
  const warnings = findings.length - critical;
  const counts = [critical > 0 && plural(critical, "problem"), warnings > 0 && plural(warnings, "warning")];
  const attention = `${counts.filter(Boolean).join(" and ")} ${findings.length === 1 ? "needs" : "need"} attention.`;
  const text = `${findings.length > 0 ? attention : ""} ${describeConfigs(configs, findings, words)}`.trim();
  if (critical > 0) return { level: "critical", text };
  return { level: warnings > 0 ? "warning" : "ok", text };
}

function describeConfigs(configs: Pick<ConfigHealth, "state">[], findings: Finding[], words: Vocabulary): string {
  const [job, config] = [inSentence(words.job), inSentence(words.config)];
  const count = (...states: string[]): number => configs.filter(({ state }) => states.includes(state)).length;
  const watched = configs.length - count("paused", "retired");
  if (watched === 0) {
    if (findings.some(({ kind }) => kind === "source-unreachable")) return "";
    return configs.length === 0 ? `No ${job} has been logged yet.` : `No ${config} is being watched.`;
  }
  const ofAll = (part: number): string => `${part} of ${plural(watched, config)} ${part === 1 ? "is" : "are"}`;
  const troubles = ["overdue", "failing"].filter((state) => count(state) > 0);
  if (troubles.length > 0) return `${ofAll(count(...troubles))} ${troubles.join(" or ")}.`;
  if (count("learning") === watched) return `There is too little history to tell whether ${job}s are on time.`;
  if (count("learning") > 0)
    return `${ofAll(watched - count("learning"))} on time, with too little history for the rest.`;
  return watched === 1 ? `The ${config} is on time.` : `All ${watched} ${config}s are on time.`;
}
