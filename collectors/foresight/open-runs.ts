import type { EventRecord } from "@/collectors/records";
import { DAY } from "@/lib/time/duration";
import { type Run, taskOf, userOf } from "./run";

/** After this, a run that never ended takes no more events. It also bounds how far back a rebuild has to look. */
export const LONGEST_RUN = 7 * DAY;

/** The runs that have started and not ended, by user and task, oldest first. */
export class OpenRuns {
  private readonly byRef = new Map<string, Run>();
  private readonly byUser = new Map<string | undefined, Map<string, Run>>();
  /** The tasks whose runs have ended. A later event that names one is no step of some other task. */
  private readonly endedTasks = new Set<string>();

  all(): Run[] {
    return [...this.byRef.values()];
  }

  /** The run that the event is already linked to. */
  recall(event: EventRecord): Run | undefined {
    const run = this.byRef.get(event.jobRef ?? "");
    if (taskOf(event)) run?.objects.add(taskOf(event));
    return run;
  }

  open(run: Run): void {
    const runs = this.byUser.get(userOf(run.start)) ?? new Map<string, Run>();
    this.byUser.set(userOf(run.start), runs.set(taskOf(run.start), run));
    this.byRef.set(run.ref, run);
  }

  close(run: Run): void {
    this.byUser.get(userOf(run.start))?.delete(taskOf(run.start));
    this.byRef.delete(run.ref);
    this.endedTasks.add(taskOf(run.start));
  }

  /** The run of the very task that the event names. */
  ofTask(event: EventRecord): Run | undefined {
    return this.byUser.get(userOf(event))?.get(taskOf(event));
  }

  /** OBJ_ID can name a step instead of the task. The step goes to the run that has named it before, else to the user's latest. */
  ofStep(event: EventRecord): Run | undefined {
    const step = taskOf(event);
    if (step && this.endedTasks.has(step)) return undefined;
    const runs = [...(this.byUser.get(userOf(event))?.values() ?? [])];
    const run = runs.findLast(({ objects }) => objects.has(step)) ?? runs.at(-1);
    if (step) run?.objects.add(step);
    return run;
  }

  tooOldAt(time: Date): Run[] {
    const runs: Run[] = [];
    for (const run of this.byRef.values()) {
      if (time.getTime() - run.start.at.getTime() <= LONGEST_RUN) break;
      runs.push(run);
    }
    return runs;
  }
}
