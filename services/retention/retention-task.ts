import { SECOND } from "@/lib/time/duration";
import type { Task } from "@/services/background/task";
import { discardOldPreviews } from "@/services/purge/plan/make-plan";
import { expireArchives } from "./expire-archives";
import { startDuePurges } from "./start-due-purges";

export const retentionTask: Task = {
  name: "retention",
  pauseMs: 10 * SECOND,
  async run(): Promise<void> {
    await startDuePurges(new Date());
    await discardOldPreviews();
    await expireArchives(new Date());
  },
};
