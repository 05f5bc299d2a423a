import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Command, InvalidArgumentError, Option } from "commander";
import { excludeOtherServers } from "@/cli/embedded-lock";
import { stopSignal } from "@/cli/stop-signal";
import { startWebServer, type WebOptions } from "@/cli/web-server";
import type { RecoveryNote } from "@/db/embedded/recovery-note";
import { settings } from "@/lib/settings";
import { issueSetUpLink } from "@/services/accounts/first-admin";
import { repeat } from "@/services/background/task";
import { TASKS } from "@/services/background/tasks";
import { offerDemo } from "@/services/demo/offer-demo";
import { describeRecovery } from "@/services/recovery/secure-recovered";
import { startUp } from "@/services/start-up";

const MAX_PORT = 65_535;

export const serveCommand = new Command("serve")
  .description("migrate the database and serve the web app")
  .option("--port <number>", "the port to listen on", parsePort, 3000)
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .addOption(new Option("--dev", "compile on request, with hot reload").hideHelp())
  .action(serve);

async function serve(options: WebOptions): Promise<void> {
  // On a machine with much memory, V8 would let the heap grow to four times what is in use before collecting it.
  setFlagsFromString("--heap-growing-percent=30");
  const stop = stopSignal();
  if (!settings().DATABASE_URL) await excludeOtherServers("Stop it, or set DATABASE_URL to run several.");
  const recovery = await startUp();
  await offerDemo();
  const web = await startWebServer(options);
  const address = settings().AUTH_URL ?? web.address;
  const setUpPath = await issueSetUpLink();
  console.log(`Stormlog is running at ${address}`);
  if (setUpPath) console.log(invitation(new URL(setUpPath, address), recovery));

  const background = TASKS.map((task) => repeat(task, stop));
  if (!stop.aborted) await once(stop, "abort");
  await Promise.all([web.close(), ...background]);
}

function invitation(link: URL, recovery: RecoveryNote | null): string {
  if (!recovery) return `Create the first admin at ${link}`;
  return `${describeRecovery(recovery)}\nGet back in as an admin, with a new or an existing address, at ${link}`;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a number up to ${MAX_PORT}.`);
}
