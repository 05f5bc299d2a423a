import { checkApiBudget } from "./api-budget";
import type { Check } from "./check";
import { checkCollection } from "./collection";
import { checkConfigs } from "./configs";
import { checkMedic } from "./medic";
import { checkMissingTables } from "./missing-tables";
import { checkPurges } from "./purges";
import { checkDeletions, checkFailingTables } from "./tables";

/** A check that is added here shows on the overview, in its API, in the metrics and in alerts. */
export const CHECKS: Check[] = [
  checkConfigs,
  checkMissingTables,
  checkApiBudget,
  checkMedic,
  checkCollection,
  checkFailingTables,
  checkDeletions,
  checkPurges,
];
