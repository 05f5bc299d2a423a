import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { StuckRun } from "@/db/queries/medic/stuck-runs";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";

const MOST_NAMED = 3;
const ADVICE = "Medic leaves the status as it was when its process is killed. Check whether it is still alive.";

function waitingWord(run: StuckRun): string {
  return run.status === "queued" ? "Pending" : "Running";
}

export function StuckRuns({ runs }: { runs: StuckRun[] }): ReactNode {
  if (runs.length === 0) return null;
  return (
    <Notice tone="warn" title={`${plural(runs.length, "run looks", "runs look")} stuck`}>
      <ul>
        {runs.slice(0, MOST_NAMED).map((run) => (
          <li key={`${run.source}/${run.id}`}>
            <Link href={paths.medicRun(run.source, run.id)} className="link">
              Run {run.id}
            </Link>
            {run.tool && ` (${run.tool})`} has been {waitingWord(run)} since <Time value={run.since} show="both" />
          </li>
        ))}
      </ul>
      {runs.length > MOST_NAMED && (
        <Link href={paths.medic({ status: ["queued", "running"] })} className="link">
          List every unfinished run
        </Link>
      )}
    </Notice>
  );
}

export function StuckRunNotice({ run }: { run: StuckRun }): ReactNode {
  return (
    <Notice tone="warn" title="This run looks stuck">
      It has been {waitingWord(run)} since <Time value={run.since} show="both" />. {ADVICE}
    </Notice>
  );
}
