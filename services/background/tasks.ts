import { deliverAlertsTask, raiseAlertsTask } from "@/services/alerts/alert-tasks";
import { collectionTask } from "@/services/collection/collection-task";
import { demoTask } from "@/services/demo/demo-task";
import { indexTask } from "@/services/indexer/index-task";
import { purgeTask } from "@/services/purge/purge-task";
import { retentionTask } from "@/services/retention/retention-task";
import { crowdTask } from "./crowd-task";
import type { Task } from "./task";
import { vacuumTask } from "./vacuum-task";

export const TASKS: Task[] = [
  indexTask,
  collectionTask,
  purgeTask,
  retentionTask,
  vacuumTask,
  crowdTask,
  demoTask,
  raiseAlertsTask,
  deliverAlertsTask,
];
