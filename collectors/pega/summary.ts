import { detailsOf } from "@/collectors/details";
import { Occurrences, runDigest, timedKey } from "@/collectors/keys";
import { fold, type Layout } from "@/collectors/rows/columns";
import type { RowReader } from "@/collectors/rows/row";
import { remembering } from "@/lib/remembering";
import type { PegaSettings } from "./settings";

export const SUMMARY_CLASS = "Log-ArchivalSummary";
const TASKS = new Map(["Crawler", "Copier", "Indexer", "Purger", "Expunger"].map((task) => [fold(task), task]));
const digestOfTask = remembering(runDigest);

export type SummaryField = "task" | "end" | "start" | "processed" | "unsuccessful" | "records" | "className" | "id";

export function summaryLayout(settings: PegaSettings): Layout<SummaryField> {
  return {
    task: column(settings.taskColumn, { names: ["pyTaskName", "Task"], required: true }),
    end: column(settings.endColumn, { names: ["pyTaskEndTime"], required: true }),
    start: column(settings.startColumn, { names: ["pyTaskStartTime"] }),
    processed: column(settings.processedColumn, { names: ["pyCasesProcessed", "pyCaseProcessed"] }),
    unsuccessful: column(settings.unsuccessfulColumn, { names: ["pyCasesUnsuccessful", "pyCaseUnsuccessful"] }),
    records: { names: ["pyRecordsProcessed"] },
    className: { names: ["pxObjClass"] },
    id: { names: ["pzInsKey"] },
  };
}

/** A column that the settings name has to exist, so that a misspelling isn't taken for a figure that Pega lacks. */
function column(setting: string, usual: Layout<SummaryField>["task"]): Layout<SummaryField>["task"] {
  return setting ? { names: [setting, ...usual.names], required: true } : usual;
}

/** A run is known by its task and end, so the table and an export without pzInsKey agree. */
export function summaryReader(): RowReader<SummaryField> {
  const rows = new Occurrences();
  const refs = new Occurrences();

  return (row) => {
    const className = row.text("className");
    if (className !== undefined && fold(className) !== fold(SUMMARY_CLASS)) return [];

    const writtenTask = row.text("task") ?? row.reject("task");
    const task = TASKS.get(fold(writtenTask)) ?? writtenTask;
    const end = row.time("end") ?? row.reject("end");
    const startedAt = row.time("start")?.at;
    const copied = row.count("processed");
    const failed = row.count("unsuccessful");
    const details = detailsOf({ "Records processed": row.count("records"), pzInsKey: row.text("id") });

    const run = timedKey(end.written, digestOfTask(task));
    const repeated = rows.add([run, copied, failed, details.pzInsKey].join(), end.written) > 1;
    if (repeated) return [];

    const ref = refs.distinguish(run, end.written);
    const status = failed ? "exceptions" : "ok";
    return [{ type: "job", ref, config: task, status, startedAt, endedAt: end.at, copied, failed, details }];
  };
}
