import type { Log } from "@/db/log/log";
import type { WatchedConfig } from "@/db/queries/configs/config-health";
import type { ApiUsage } from "@/db/queries/overview/api-usage";
import type { Collection } from "@/db/schema/collections";
import type { Finding } from "@/lib/attention/finding";

/** What is known of one source. Checks start at once, and wait only for the parts that they need. */
interface Evidence {
  log: Log;
  /** Null for systems other than CopyStorm. */
  medicLog: Log | null;
  configs: Promise<WatchedConfig[]>;
  apiUsage: Promise<ApiUsage | null>;
  collection: Collection | undefined;
  now: number;
}

export type Check = (evidence: Evidence) => Promise<Omit<Finding, "source">[]>;
