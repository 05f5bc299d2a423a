import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Count } from "@/components/ui/figures";
import { Notice } from "@/components/ui/notice";
import { Stat, Stats } from "@/components/ui/stat";
import { paths } from "@/lib/paths";
import { describeFailures, describeGrowth, FAILED_STATUSES, type Pipeline } from "@/lib/systems/pega";
import { stagesOf } from "./stages";

/** A record passes through the first stages in turn. */
const STEPS = 3;

/** What needs attention, then the count at each step, then what stands aside or has failed. */
export function PipelineNow({ source, pipeline }: { source: string; pipeline: Pipeline }): ReactNode {
  const { counts, failed, growth } = pipeline;
  const showFailures = <ButtonLink href={paths.events({ source, category: "failure" })}>Show log entries</ButtonLink>;
  const tiles = stagesOf([counts]).map(({ key, label, meaning }, index) => (
    <Stat
      key={key}
      label={index < STEPS ? `${index + 1}. ${label}` : label}
      hint={meaning}
      tone={counts[key] && FAILED_STATUSES.includes(key) ? "danger" : undefined}
    >
      <Count value={counts[key] ?? 0} />
      {index < STEPS - 1 && <ArrowRight size={18} className="float-right mt-1 text-muted" />}
    </Stat>
  ));
  return (
    <>
      {failed > 0 && (
        <Notice tone="danger" title="Records have failed" action={showFailures}>
          {describeFailures(pipeline)}
        </Notice>
      )}
      {growth && (
        <Notice tone="warn" title="The backlog is growing">
          {describeGrowth(growth)}
        </Notice>
      )}
      <Stats>{tiles.slice(0, STEPS)}</Stats>
      <Stats>{tiles.slice(STEPS)}</Stats>
    </>
  );
}
