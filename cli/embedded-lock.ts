import { dataFolder } from "@/lib/disk/data-directory";
import { lockFolder } from "@/lib/disk/lock-socket";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";

/** Keeps any other server off the embedded database until this process ends. Other commands may still use it. */
export async function excludeOtherServers(advice: string): Promise<void> {
  if (await lockFolder(dataFolder("server"), (socket) => socket.destroy())) return;
  throw new Problem(
    "conflict",
    `Another Stormlog server is using the embedded database in ${settings().STORMLOG_DATA_DIR}. ${advice}`,
  );
}
