import type { CollectedKind } from "@/lib/systems/collected-systems";
import { foresight } from "./foresight/system";
import { pega } from "./pega/system";
import { salesforceBulk } from "./salesforce-bulk/system";
import { scribe } from "./scribe/system";
import type { System } from "./system";

/** Parse a source's settings with its system's `settings` before handing them to that system. */
export const SYSTEMS: Record<CollectedKind, System> = { "salesforce-bulk": salesforceBulk, scribe, pega, foresight };
