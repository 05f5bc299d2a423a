import { fillJobLogs } from "@/testing/job-logs";
import { install } from "./installation";
import { signedInTest } from "./test";

export const test = signedInTest(() => install(fillJobLogs));
