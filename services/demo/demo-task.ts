import { SECOND } from "@/lib/time/duration";
import { withLease } from "@/services/background/lease";
import type { Task } from "@/services/background/task";
import { DEMO_LEASE, updateDemoDatabase } from "./demo-database";
import { findDemoSource } from "./demo-source";
import { updateDemoSystems } from "./systems/demo-systems";

export const demoTask: Task = {
  name: "demo",
  pauseMs: 10 * SECOND,
  async run(signal: AbortSignal): Promise<void> {
    if (!(await findDemoSource())) return;
    await withLease(DEMO_LEASE, signal, async () => {
      // It may have been removed while the lease was another's.
      const demo = await findDemoSource();
      if (!demo) return;
      await updateDemoDatabase(demo.createdAt);
      await updateDemoSystems(demo.createdAt, signal);
    });
  },
};
