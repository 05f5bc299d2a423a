import { DAY } from "@/lib/time/duration";

/** In the order in which they deserve attention. */
export const GROUP_STATUSES = ["regressed", "new", "ongoing", "muted", "resolved"] as const;

export type GroupStatus = (typeof GROUP_STATUSES)[number];

export interface GroupHistory {
  decision: "resolved" | "muted" | null;
  /** The first occurrence of all. */
  beganAt: Date | null;
  /** The first occurrence after those that were known when it was resolved. */
  returnedAt: Date | null;
}

export const NEW_FOR_MS = DAY;
export const MAX_NOTE_LENGTH = 4000;

export function groupStatus({ decision, beganAt, returnedAt }: GroupHistory, now: number): GroupStatus {
  if (decision === "resolved" && returnedAt) return "regressed";
  if (decision) return decision;
  return beganAt && now - beganAt.getTime() < NEW_FOR_MS ? "new" : "ongoing";
}
