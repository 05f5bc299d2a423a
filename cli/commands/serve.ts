import { once } from "node:events";
import { Command, InvalidArgumentError, Option } from "commander";
import { stopSignal } from "@/cli/stop-signal";
import { startWebServer, type WebOptions } from "@/cli/web-server";
import { dataFolder } from "@/lib/data-directory";
import { lockFolder } from "@/lib/lock-socket";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";
import { repeat } from "@/services/background/task";
import { TASKS } from "@/services/background/tasks";
import { startUp } from "@/services/start-up";

const MAX_PORT = 65_535;

export const serveCommand = new Command("serve")
  .description("migrate the database and serve the web app")
  .option("--port <number>", "the port to listen on", parsePort, 3000)
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .addOption(new Option("--dev", "compile on request, with hot reload").hideHelp())
  .action(serve);

async function serve(options: WebOptions): Promise<void> {
  const stop = stopSignal();
  await refuseSecondServer();
  await startUp();
  const web = await startWebServer(options);
  const address = settings().AUTH_URL ?? web.address;
  console.log(`Stormlog is running at ${address}`);

  const background = TASKS.map((task) => repeat(task, stop));
  if (!stop.aborted) await once(stop, "abort");
  await Promise.all([web.close(), ...background]);
}

async function refuseSecondServer(): Promise<void> {
  const { DATABASE_URL, STORMLOG_DATA_DIR } = settings();
  if (DATABASE_URL || (await lockFolder(dataFolder("server"), (socket) => socket.destroy()))) return;
  throw new Problem(
    "conflict",
    `Another Stormlog server is using the embedded database in ${STORMLOG_DATA_DIR}. Stop it, or set DATABASE_URL to run several.`,
  );
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a number up to ${MAX_PORT}.`);
}
