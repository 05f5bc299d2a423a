import type { FindingKind } from "@/lib/attention/finding";
import { checkApiBudget } from "./api-budget";
import { checkArchival } from "./archival";
import type { Check } from "./check";
import { checkCollection } from "./collection";
import { checkConfigs } from "./configs";
import { checkExceptionGroups } from "./exception-groups";
import { checkMedic } from "./medic";
import { checkMissingTables } from "./missing-tables";
import { checkPurges } from "./purges";
import { checkSchemaChanges } from "./schema-changes";
import { checkDeletions, checkFailingTables } from "./tables";

/** A check that is added here shows on the overview, in its API, in the metrics and in alerts. */
export const CHECKS: { run: Check; finds: FindingKind[] }[] = [
  { run: checkConfigs, finds: ["overdue", "job-failed", "too-long", "overlap"] },
  { run: checkMissingTables, finds: ["missing-tables"] },
  { run: checkApiBudget, finds: ["api-budget"] },
  { run: checkMedic, finds: ["medic-stuck"] },
  { run: checkCollection, finds: ["collection-failing"] },
  { run: checkFailingTables, finds: ["table-failing"] },
  { run: checkDeletions, finds: ["deletion-spike"] },
  { run: checkPurges, finds: ["purge-failed"] },
  { run: checkSchemaChanges, finds: ["ddl-failed"] },
  { run: checkExceptionGroups, finds: ["group-new", "group-regressed"] },
  { run: checkArchival, finds: ["archival-failed", "archival-backlog"] },
];
