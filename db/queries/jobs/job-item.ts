import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { SourceKind } from "@/db/schema/sources";

/** What lists show of a job. */
export const jobItemColumns = {
  id: jobs.id,
  ref: jobs.ref,
  status: jobs.status,
  statusWord: jobs.statusWord,
  config: jobs.config,
  configId: jobs.configId,
  startedAt: jobs.startedAt,
  endedAt: jobs.endedAt,
  lastActiveAt: jobs.lastActiveAt,
  seconds: jobs.seconds,
  copied: jobs.copied,
  failed: jobs.failed,
  deleted: jobs.deleted,
  imagesRead: jobs.imagesRead,
  imagesCopied: jobs.imagesCopied,
  fieldHistory: jobs.fieldHistory,
  snapshots: jobs.snapshots,
  apiCalls: jobs.apiCalls,
  exceptionCount: jobs.exceptionCount,
  version: jobs.version,
  tool: jobs.tool,
};

type JobRow = Pick<typeof jobs.$inferSelect, keyof typeof jobItemColumns>;

export interface JobItem extends Omit<JobRow, "id" | "ref"> {
  source: string;
  system: SourceKind;
  /** The system's own id, as URLs take it: a number for CopyStorm and Medic. */
  id: number | string;
}

export function toJobItem({ source }: Log, { id, ref, ...row }: JobRow): JobItem {
  return { source: source.name, system: source.kind, id: source.kind === "copystorm" ? id : ref, ...row };
}
