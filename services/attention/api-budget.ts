import { isNearlySpent } from "@/lib/attention/api-budget";
import { formatExact, formatPercent } from "@/lib/format";
import { paths } from "@/lib/paths";
import type { Check } from "./check";

export const checkApiBudget: Check = async ({ apiUsage }) => {
  const usage = await apiUsage;
  if (!usage?.budget) return [];
  const calls = usage.copystorm + usage.medic;
  if (!isNearlySpent(calls, usage.budget)) return [];
  return [
    {
      kind: "api-budget",
      subject: "",
      title: calls < usage.budget ? "The API budget is nearly spent" : "The API budget is spent",
      detail: `${formatExact(calls)} of ${formatExact(usage.budget)} calls in 24 hours (${formatPercent(calls / usage.budget)}).`,
      ongoing: true,
      since: null,
      path: paths.jobs({ source: usage.source, from: "now-24h", sort: "-apiCalls" }),
    },
  ];
};
