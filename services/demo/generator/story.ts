import type { Random } from "./random";

// All times in a story are epoch milliseconds.

export interface TableProfile {
  name: string;
  /** Records changed in Salesforce in an average hour. */
  perHour: number;
  /** Records that CopyStorm gets through in a minute. */
  perMinute: number;
  megabytes: number;
  hasFiles?: boolean;
  hasSnapshots?: boolean;
}

export interface Schedule {
  every: number;
  /** From the story's beginning to the first run. */
  offset: number;
  runsAt?: (time: number) => boolean;
}

/** One scheduled run. */
export interface Slot<Owner> {
  id: number;
  owner: Owner;
  /** How many runs its owner has had before. */
  run: number;
  start: number;
  previousStart: number;
}

export interface Config extends Schedule {
  name: string | null;
  threads: number;
  tables: TableProfile[];
  /** Works through a backlog, so the time of day makes no difference. */
  steady?: boolean;
  /** Exactly this many of its tables are active in each job. Unset, their traffic decides. */
  tablesPerJob?: number;
}

export interface Thrown {
  message: string;
  traceback: string | null;
}

export type Fault = (table: string, random: Random) => Thrown;

/** What happens to one table in one job, beyond an ordinary copy. */
export interface Twist {
  faults?: Fault[];
  /** The table is given up, and leaves only its exceptions. */
  abandoned?: boolean;
  slowdown?: number;
  extraDeleted?: number;
  statement?: { command: string; fault?: Fault };
  /** Which of the table's field changes, numbered through the whole story, this job records. */
  fieldChanges?: { first: number; count: number };
}

export interface JobPlot {
  version: string;
  /** The share of its work after which the process dies. */
  killedAfter?: number;
  twist: (table: TableProfile, position: number) => Twist;
}

export interface MedicTool extends Schedule {
  name: string;
  minutes: number;
  output: (random: Random) => string;
}

export interface MedicPlot {
  version: string;
  status: "Pending" | "Running" | "Cancelled" | "Finished" | "Error";
  faults?: Fault[];
}

/** An invented history. The same story always gives the same rows, however they are cut into spans. */
export interface Story {
  seed: number;
  begins: number;
  configs: Config[];
  plotJob: (slot: Slot<Config>, random: Random) => JobPlot;
  medicTools: MedicTool[];
  plotMedic: (slot: Slot<MedicTool>, random: Random) => MedicPlot;
}
