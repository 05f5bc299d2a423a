import type { Source } from "@/db/schema/sources";
import { openCollectedTarget } from "./collected-target";
import { openCopyStormTarget } from "./copystorm-target";
import type { Target } from "./target";

/** Reads the catalog afresh, since an upgrade of CopyStorm or a new grant may have changed it. */
export function openTarget(source: Source, purpose: "read" | "purge" = "purge"): Promise<Target> {
  return source.kind === "copystorm" ? openCopyStormTarget(source, purpose) : openCollectedTarget(source);
}
