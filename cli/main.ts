#!/usr/bin/env node
import { Command } from "commander";
import { disconnectAll } from "@/db/connection";
import { logger } from "@/lib/logger";
import { packageRoot } from "@/lib/package-root";
import { toProblem } from "@/lib/to-problem";
import manifest from "@/package.json";
import { bulkStatusCommand } from "./commands/bulk-status";
import { doctorCommand } from "./commands/doctor";
import { importCommand } from "./commands/import";
import { moveDatabaseCommand } from "./commands/move-database";
import { purgeCommand } from "./commands/purge";
import { restoreCommand } from "./commands/restore";
import { serveCommand } from "./commands/serve";
import { syncCommand } from "./commands/sync";
import { tokenCommand } from "./commands/token";
import { userCommand } from "./commands/user";

const COMMANDS = [
  serveCommand,
  doctorCommand,
  syncCommand,
  bulkStatusCommand,
  importCommand,
  purgeCommand,
  restoreCommand,
  userCommand,
  tokenCommand,
  moveDatabaseCommand,
];

// Settled here, because the web app's bundle cannot tell where the package lies.
packageRoot();

const program = new Command("stormlog").description(manifest.description).version(manifest.version);
for (const command of COMMANDS) program.addCommand(command);

try {
  await program.parseAsync();
} catch (err) {
  const problem = toProblem(err);
  if (problem) process.stderr.write(`stormlog: ${problem.message}\n`);
  else logger().fatal({ err }, "The command failed");
  process.exitCode ||= 1;
}
await disconnectAll();
// Next keeps timers of its own. The empty write waits for output that a pipe has not taken yet.
process.stdout.write("", () => process.exit());
