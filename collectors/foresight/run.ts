import { detailsOf } from "@/collectors/details";
import { digest } from "@/collectors/keys";
import type { EventRecord, JobRecord } from "@/collectors/records";
import type { JobStatus } from "@/lib/jobs/job-status";
import { remembering } from "@/lib/remembering";
import type { OperationKind } from "@/lib/systems/foresight";
import { DAY } from "@/lib/time/duration";

const SILENCE_LIMIT = DAY;
const REF_LENGTH = 16;

export function isFailure(event: EventRecord, kind: OperationKind): boolean {
  return kind === "error" || event.success === false;
}

export function taskOf(event: EventRecord): string {
  return event.objectId ?? event.objectName ?? "";
}

/** A login is logged as it was typed: in any letter case, and with its accents composed or not. */
const foldLogin = remembering((login) => login.normalize("NFKC").toLowerCase());

export function userOf({ user }: EventRecord): string | undefined {
  return user && foldLogin(user);
}

export function runRef(start: EventRecord): string {
  return digest(start.key).slice(0, REF_LENGTH);
}

/** One execution of an ETL task, from its start event on. It counts events: the log holds no counts of records. */
export class Run {
  readonly ref: string;
  /** The sources and consumers that its events have named. */
  readonly objects = new Set<string>();
  private last: EventRecord;
  private readonly events = { start: 0, error: 0, skip: 0, add: 0, end: 0, other: 0 };
  private failures = 0;

  constructor(readonly start: EventRecord) {
    this.ref = runRef(start);
    this.last = start;
  }

  add(event: EventRecord, kind: OperationKind): void {
    this.last = event;
    this.events[kind]++;
    if (isFailure(event, kind)) this.failures++;
  }

  /** `now` is given for a run that may still be going. */
  toJob(now?: Date): JobRecord {
    const { start, last, events } = this;
    const ended = events.end > 0;
    return {
      type: "job",
      ref: this.ref,
      config: start.objectName ?? start.objectId ?? null,
      configKey: start.objectId,
      status: this.status(now),
      startedAt: start.at,
      endedAt: ended ? last.at : undefined,
      details: detailsOf({
        User: start.user,
        "Object identifier": start.objectId,
        "Add events": events.add,
        "Skip events": events.skip,
        "Error events": events.error,
        "Other events": events.other || undefined,
        "Last event": ended ? undefined : last.at.toISOString(),
      }),
    };
  }

  private status(now?: Date): JobStatus {
    if (this.events.end > 0) {
      if (this.last.success === false) return "failed";
      return this.failures > 0 ? "exceptions" : "ok";
    }
    if (this.start.success === false && this.last === this.start) return "failed";
    return now && now.getTime() - this.last.at.getTime() < SILENCE_LIMIT ? "running" : "interrupted";
  }
}
