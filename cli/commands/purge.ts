import { isDeepStrictEqual } from "node:util";
import { Command } from "commander";
import { choosePolicy, chooseSource, type PurgeOptions } from "@/cli/purge/purge-options";
import { everyTable, outcomeReport, previewReport } from "@/cli/purge/report";
import { cancelAndWait, seeThrough } from "@/cli/purge/see-through";
import { tidyUp } from "@/cli/purge/tidy-up";
import { stopSignal } from "@/cli/stop-signal";
import { findPurge, findUnfinishedPurge } from "@/db/queries/retention/purges";
import type { Purge } from "@/db/schema/retention";
import { COMMAND_LINE } from "@/lib/access";
import { Problem } from "@/lib/problem";
import type { Policy } from "@/lib/retention/policy";
import { describeRequest, PREVIEW_LIFETIME_MS } from "@/lib/retention/purge";
import { checkPlan } from "@/services/purge/check-plan";
import { confirmPurge } from "@/services/purge/confirm-purge";
import { previewPurge } from "@/services/purge/preview-purge";
import { startUp } from "@/services/start-up";

/** SIGTERM leaves a purge to be resumed. Ctrl+C cancels it, or a server would carry on with it. */
interface Signals {
  stop: AbortSignal;
  cancels: boolean;
}

export const purgeCommand = new Command("purge")
  .description("preview a purge of old log rows; with --yes, archive and delete them")
  .option("--older-than <age>", "an age such as 90d, 12w or 1y, or a cut-off such as 2026-01-31")
  .option("--source <name>", "needed if there are several and none is COPYSTORM_DATABASE_URL")
  .option("--include <tables>", "ddl, field-history or both: purge these at the same age")
  .option("--exceptions-older-than <age>", "a longer age for jobs with exceptions")
  .option("--medic-older-than <age>", "another age for Medic runs")
  .option("--ddl-older-than <age>", "purge the DDL log, at this age")
  .option("--field-history-older-than <age>", "purge field history, at this age")
  .option("--field-history-tables <names>", "only the field history of these Salesforce tables")
  .option("--saved-policy", "use the ages saved on the Retention page")
  .option("--gentle", "smaller batches, with pauses between")
  .option("--yes", "delete")
  .option("--json", "print {id, rows} as JSON")
  .action(purge);

async function purge(options: PurgeOptions): Promise<void> {
  await startUp();
  const source = await chooseSource(options);
  const policy = await choosePolicy(options, source);

  const signals = options.yes ? watchSignals() : null;
  const unfinished = signals ? await findUnfinishedPurge(source.id) : undefined;
  if (signals && unfinished) {
    assertSameRequest(unfinished, policy);
    console.error(`Finishing the purge ${unfinished.id}, which was started earlier.`);
    await run(unfinished, options, signals);
    // Rows have grown old enough since then, and a nightly command must not leave them for another night.
    if (Date.now() - unfinished.previewedAt.getTime() < PREVIEW_LIFETIME_MS) return;
  }

  const planned = await findPurge(COMMAND_LINE, await previewPurge(COMMAND_LINE, { ...policy, source: source.name }));
  await showPreview(planned, options);
  const confirmation = { id: planned.id, confirmation: source.name, gentle: options.gentle };
  if (signals) await run(planned, options, signals, () => confirmPurge(COMMAND_LINE, confirmation));
}

/** Finishing another's purge could delete more than this command asks for. */
function assertSameRequest({ id, status, request }: Purge, policy: Policy): void {
  if (status === "running" && isDeepStrictEqual(request, { policy })) return;
  const advice =
    status === "running"
      ? `The purge ${id} (${describeRequest(request)}) is unfinished. Repeat its command to finish it, or undo it`
      : `The undo of ${id} is unfinished. Finish it`;
  throw new Problem("conflict", `${advice} with: stormlog restore ${id}`);
}

async function showPreview(planned: Purge, { json, yes }: PurgeOptions): Promise<void> {
  const readiness = await checkPlan(planned);
  if (!json) console.log(previewReport(planned, readiness));
  if (!readiness.obstacle && readiness.undoObstacle)
    console.error(`To undo this you will need more. ${readiness.undoObstacle}`);
  if (yes) return;
  if (readiness.obstacle) console.error(`It cannot be run as things are. ${readiness.obstacle}`);
  const rows = everyTable(planned, planned.plan.rows);
  console.log(json ? JSON.stringify({ id: planned.id, rows }) : "\nNothing was deleted. Add --yes to go ahead.");
}

function watchSignals(): Signals {
  const signals = { stop: stopSignal(), cancels: false };
  process.once("SIGINT", () => Object.assign(signals, { cancels: true }));
  return signals;
}

async function run(
  planned: Purge,
  { json }: PurgeOptions,
  signals: Signals,
  start?: () => Promise<void>,
): Promise<void> {
  const left = await seeThrough(planned, signals.stop, start);
  const ended = signals.cancels ? await cancelAndWait(left) : left;

  const { id, status, error, progress } = ended;
  console.log(json ? JSON.stringify({ id, rows: everyTable(ended, progress.deleted) }) : outcomeReport(ended));
  await tidyUp(ended);
  if (status === "done") return;
  if (status === "running") throw new Problem("unavailable", `${error ?? "Stopped."} Run the command again to finish.`);
  throw new Problem("conflict", error ?? "The purge was cancelled.");
}
