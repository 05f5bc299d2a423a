import { deliverAlertsTask, raiseAlertsTask } from "@/services/alerts/alert-tasks";
import { collectionTask } from "@/services/collection/collection-task";
import { demoTask } from "@/services/demo/demo-task";
import { indexTask } from "@/services/indexer/index-task";
import type { Task } from "./task";
import { vacuumTask } from "./vacuum-task";

export const TASKS: Task[] = [indexTask, collectionTask, vacuumTask, demoTask, raiseAlertsTask, deliverAlertsTask];
