import { runDigest, timedKey } from "@/collectors/keys";
import type { CollectedKind } from "@/lib/systems/collected-systems";
import { MINUTE, SECOND } from "@/lib/time/duration";

/** An invented file of any length. */
export interface ImportFile {
  name: string;
  kind: CollectedKind;
  header?: string;
  line(index: number): string;
  /** A list that must then hold `expected(lines)` rows. */
  list: string;
  expected(lines: number): number;
  linesPerRow?: number;
}

const START = Date.UTC(2024, 0, 1);
const EVENTS_PER_RUN = 20;
const RECORDS_PER_BATCH = 5000;
const LINES_PER_ARCHIVAL_ENTRY = 50;
const MINUTES_IN_TWO_YEARS = 2 * 365 * 24 * 60;
const LARGE_PRIME = 611_953;

function stamp(ms: number): string {
  return new Date(START + ms).toISOString().slice(0, 19).replace("T", " ");
}

function digits(number: number, length: number): string {
  return String(number).padStart(length, "0");
}

function germanStamp(ms: number): string {
  return stamp(ms).replace(/(\d+)-(\d+)-(\d+)/, "$3.$2.$1");
}

function guid(number: number): string {
  return `00000000-0000-4000-8000-${digits(number, 12)}`;
}

function foresightOperation(index: number): string {
  const step = index % EVENTS_PER_RUN;
  if (step === 0) return "Execution start";
  return step === EVENTS_PER_RUN - 1 ? "End of execution" : "Add records";
}

/** The id that Stormlog gives to a row of the Scribe history. */
export function scribeRunId(index: number): string {
  return timedKey(START + index * MINUTE, runDigest(guid(index % 5), undefined));
}

export const IMPORT_FILES: ImportFile[] = [
  {
    name: "Scribe history",
    kind: "scribe",
    header:
      "id,organization_id,solution_id,start,stop,records_processed,records_failed,result,is_reprocess_job,duration",
    line: (index) =>
      `${index},7,${guid(index % 5)},${stamp(index * MINUTE)},${stamp(index * MINUTE + 40 * SECOND)},${index % 900},0,CompletedSuccessfully,false,40`,
    list: "jobs",
    expected: (lines) => lines,
  },
  {
    name: "Pega summary",
    kind: "pega",
    header: "Task,pyTaskEndTime,pyCaseProcessed,pyCasesUnsuccessful",
    line: (index) =>
      `${["Crawler", "Copier", "Indexer", "Purger"][index % 4]},${stamp(index * MINUTE)},${index % 900},0`,
    list: "jobs",
    expected: (lines) => lines,
  },
  {
    name: "Foresight events",
    kind: "foresight",
    header: "STAMP,USER_ID,OP,OP_SUCC,OBJ_ID,OBJ_NAME,DESCR",
    line: (index) =>
      `${stamp(index * 10 * SECOND)},ADMIN,${foresightOperation(index)},1,LOAD_SALES,Load sales,Step ${index}`,
    list: "jobs",
    expected: (lines) => lines / EVENTS_PER_RUN,
  },
  {
    name: "Bulk record statuses",
    kind: "salesforce-bulk",
    line(index): string {
      const batch = Math.floor(index / RECORDS_PER_BATCH);
      return `"750${digits(batch, 12)}","751${digits(batch, 12)}AAA","001${digits(index, 12)}AAA","Success"`;
    },
    list: "jobs",
    expected: (lines) => Math.ceil(lines / RECORDS_PER_BATCH),
  },
  {
    name: "PegaRULES.log",
    kind: "pega",
    line(index): string {
      const isArchival = index % LINES_PER_ARCHIVAL_ENTRY === 0;
      const logger = (isArchival ? "archival.CaseCopier" : "engine.context.Requestor").padStart(30);
      const message = isArchival
        ? `Archival-CaseCopier : Final status for file archive/${index}.zip`
        : `Requestor ${index} was passivated after its idle time`;
      return `${stamp(index * SECOND)},412 [   JobScheduler-pool] [  STANDARD] [                    ] [     Claims:01.01.01] (${logger}) INFO     - ${message}`;
    },
    linesPerRow: 5,
    list: "events",
    expected: (lines) => lines / LINES_PER_ARCHIVAL_ENTRY,
  },
  {
    name: "Scribe history, shuffled and saved by Excel",
    kind: "scribe",
    header: "ID;Solution Id;Start;Stop;Records Processed;Records Failed;Result;Details;Process Execution Id\r",
    line(index): string {
      const start = ((index * LARGE_PRIME) % MINUTES_IN_TWO_YEARS) * MINUTE;
      const times = `${germanStamp(start)};${germanStamp(start + 40 * SECOND)}`;
      const result = index % 50 === 0 ? 'FatalError;"Connection ""ERP"" failed; retrying"' : "CompletedSuccessfully;";
      return `${index};${guid(index % 40)};${times};1.${digits(1 + (index % 900), 3)};0;${result};${guid(index)}\r`;
    },
    list: "jobs",
    expected: (lines) => lines,
  },
];
