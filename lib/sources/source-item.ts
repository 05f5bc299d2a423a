import type { CollectedKind } from "@/lib/systems/collected-systems";

export interface CollectionStatus {
  isCollecting: boolean;
  /** When the last collection ended, well or not. */
  endedAt: Date | null;
  succeededAt: Date | null;
  nextAt: Date;
  error: string | null;
}

/** What an admin's browser may know of a source. */
export interface SourceItem {
  name: string;
  kind: "copystorm" | CollectedKind;
  origin: "environment" | "settings" | "demo";
  /** Where its logs come from, without any login. */
  location: string | null;
  /** Null unless it is collected on a schedule. */
  collection: CollectionStatus | null;
}
