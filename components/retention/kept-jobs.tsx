import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { PlainTable } from "@/components/ui/plain-table";
import { KEEP_REASONS } from "@/lib/retention/keep-rules";
import { describeKept, type Kept } from "@/lib/retention/purge";
import { JobLink } from "./job-link";

export function KeptJobs({ source, kept }: { source: string; kept: Kept[] }): ReactNode {
  if (kept.length === 0) return null;
  return (
    <Card title="Kept" description="These would go by their age or your choice, but a rule keeps them." flush>
      <PlainTable label="Kept" headers={["Reason", "What", "Which"]}>
        {kept.map((group) => (
          <tr key={`${group.reason} ${describeKept(group)}`}>
            <td className="min-w-40 whitespace-normal">{KEEP_REASONS[group.reason]}</td>
            <td>{describeKept(group)}</td>
            <td>
              <div className="flex min-w-44 flex-wrap gap-x-2">
                {group.examples.map((id) => (
                  <JobLink key={id} source={source} stream={group.of === "medic" ? "medic" : "jobs"} id={id} />
                ))}
                {group.examples.length > 0 && group.count > group.examples.length && "…"}
              </div>
            </td>
          </tr>
        ))}
      </PlainTable>
    </Card>
  );
}
