import type { EventRecord, ExceptionRecord, LogRecord } from "@/collectors/records";
import { PAGE_SIZE, type Rebuild } from "@/collectors/system";
import { type OperationKind, operationClassifier } from "@/lib/systems/foresight";
import { LONGEST_RUN, OpenRuns } from "./open-runs";
import { isFailure, Run, taskOf } from "./run";
import type { ForesightSettings } from "./settings";

interface Classified {
  event: EventRecord;
  kind: OperationKind;
}

/**
 * Works out runs from the stored events, so a run can span collections and files, which can come in any order.
 * Runs that began before `since` are replayed to find the open ones, but only what follows `since` is linked anew.
 */
export async function* rebuildRuns(settings: ForesightSettings, rebuild: Rebuild): AsyncGenerator<LogRecord[]> {
  const { since, readEvents, now } = rebuild;
  const classify = operationClassifier(settings);
  const replay = new Replay(since?.getTime() ?? Number.NEGATIVE_INFINITY);

  let moment: Classified[] = [];
  for await (const events of readEvents(since && new Date(since.getTime() - LONGEST_RUN))) {
    for (const event of events) {
      if (event.at.getTime() !== moment[0]?.event.at.getTime()) {
        replay.play(moment);
        moment = [];
      }
      moment.push({ event, kind: classify(event.operation) });
    }
    // An empty page costs no transaction, and lets the caller stop.
    yield replay.records.length >= PAGE_SIZE ? replay.records.splice(0) : [];
  }
  replay.play(moment);
  yield [...replay.records, ...replay.runs.all().map((run) => run.toJob(now))];
}

class Replay {
  readonly runs = new OpenRuns();
  readonly records: LogRecord[] = [];

  constructor(private readonly since: number) {}

  /** Events of one STAMP have no order of their own: starts go first and completions last. */
  play(moment: Classified[]): void {
    const time = moment[0]?.event.at;
    if (!time) return;
    for (const run of this.runs.tooOldAt(time)) this.close(run);

    const starts = moment.filter(({ kind }) => kind === "start");
    const ends = moment.filter(({ kind }) => kind === "end");
    for (const start of starts) {
      this.endPreviousRun(start.event, ends);
      this.begin(start);
    }
    for (const step of moment) {
      if (step.kind !== "start" && step.kind !== "end") this.place(step, this.findRun(step));
    }
    for (const end of ends) this.end(end);
  }

  /** A task can complete and start again within one STAMP. Without such a completion, its run was interrupted. */
  private endPreviousRun(start: EventRecord, ends: Classified[]): void {
    const previous = this.runs.ofTask(start);
    if (!previous) return;
    const index = ends.findIndex(({ event }) => this.runs.ofTask(event) === previous);
    const [end] = index < 0 ? [] : ends.splice(index, 1);
    if (end) this.place(end, previous);
    this.close(previous);
  }

  private begin(start: Classified): void {
    const run = new Run(start.event);
    this.runs.open(run);
    this.place(start, run);
  }

  private end(end: Classified): void {
    const run = this.findRun(end);
    this.place(end, run);
    if (run) this.close(run);
  }

  private findRun({ event, kind }: Classified): Run | undefined {
    // What came before `since` stays where an earlier replay, which saw further back, has put it.
    if (event.at.getTime() < this.since) return this.runs.recall(event);
    // A completion that names another task must not end this one.
    if (kind === "end" && taskOf(event)) return this.runs.ofTask(event);
    return this.runs.ofTask(event) ?? this.runs.ofStep(event);
  }

  private place({ event, kind }: Classified, run: Run | undefined): void {
    run?.add(event, kind);
    if (event.at.getTime() < this.since) return;
    if (event.jobRef !== run?.ref) this.records.push({ type: "event-link", key: event.key, jobRef: run?.ref ?? null });
    if (isFailure(event, kind)) this.records.push(toException(event, run));
  }

  private close(run: Run): void {
    this.runs.close(run);
    this.records.push(run.toJob());
  }
}

function toException(event: EventRecord, run: Run | undefined): ExceptionRecord {
  return {
    type: "exception",
    key: event.key,
    jobRef: run?.ref,
    at: event.at,
    message: event.message ?? `${event.operation || "An operation"}: no description was logged.`,
  };
}
