import { Occurrences } from "@/collectors/keys";
import type { LogRecord, RecordStatusRecord } from "@/collectors/records";
import type { Result } from "./results";

/** Numbers the results of one batch, or of one job without batches. The API and a status file arrive at the same keys. */
export class StatusSequence {
  private readonly occurrences = new Occurrences();
  private position = 0;

  constructor(
    private readonly jobRef: string,
    private readonly batchId?: string,
  ) {}

  next({ recordId, success, created, error }: Result): RecordStatusRecord {
    const { jobRef, batchId } = this;
    const key = this.occurrences.distinguish(statusKey(batchId ?? jobRef, recordId, success));
    // The message holds colons of its own.
    const [, errorCode, errorMessage = error] = /^(\w+):(.*)$/s.exec(error ?? "") ?? [];
    const position = this.position++;
    return {
      type: "record-status",
      key,
      jobRef,
      batchId,
      position,
      recordId,
      success,
      created,
      errorCode,
      errorMessage,
    };
  }
}

export function statusKey(ownerId: string, recordId: string | undefined, success: boolean): string {
  return `${ownerId}/${recordId ?? ""}/${success ? "s" : "f"}`;
}

/** Each failed record is an exception too, so that failures group by their code. The table as a whole didn't fail. */
export function withExceptions(statuses: RecordStatusRecord[], at?: Date): LogRecord[] {
  return statuses.flatMap((status): LogRecord[] => {
    const { key, jobRef, success, errorCode, errorMessage = "The record failed." } = status;
    if (success) return [status];
    const message = errorCode ? `${errorCode}:${errorMessage}` : errorMessage;
    return [status, { type: "exception", key, jobRef, at, message }];
  });
}
