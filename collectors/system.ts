import type * as z from "zod";
import type { Clock } from "./clock";
import type { EventRecord, LogRecord } from "./records";

/** The most records in a page, give or take one row's worth. */
export const PAGE_SIZE = 5000;

/** On disk, and again after unpacking. */
export const MAX_FILE_BYTES = 2e9;

/** Commit a page's records and its watermark together, and hand the last watermark to the next collection. */
export interface CollectedPage {
  records: LogRecord[];
  /** Plain JSON that only the collector understands. Forget it when the source's settings change. */
  watermark: unknown;
}

export interface Collection {
  /** The last committed one, or null. */
  watermark: unknown;
  signal: AbortSignal;
  /** The real one, unless a test says otherwise. */
  clock?: Clock;
}

export interface RejectedRow {
  line: number;
  reason: string;
}

/** An importer can throw a Problem after some pages, so publish none of them until it has finished. */
export interface ImportedPage {
  records: LogRecord[];
  rejected: RejectedRow[];
  /** How much of the file on disk has been read, for a progress bar. */
  bytesRead: number;
}

/** A path, not a stream: settling whether 01/02/2026 is in January can take a look ahead. */
export interface ImportFile {
  path: string;
  /** As the user knows it. A Pega log with no dates inside has one in its name. */
  name: string;
  /** The file's own time. Only a pr_metadata export needs it, having none inside. */
  savedAt?: Date;
  signal: AbortSignal;
}

export interface Rebuild {
  /** The earliest of: a newly stored event, the start of a job stored as running, and now. Null rebuilds everything. */
  since: Date | null;
  /** The stored events from a time on, oldest first, with their present links. */
  readEvents: (from: Date | null) => AsyncIterable<EventRecord[]>;
  now: Date;
}

/** Everything that Stormlog knows about one system. Faults of the system, the settings or a file are Problems. */
export interface System<Settings = Record<string, unknown>> {
  /** A flat object with a default for everything, so `{}` gives a source that only takes files. */
  settings: z.ZodType<Settings> & { shape: z.ZodRawShape };
  /** A sentence about the files that it takes. */
  files: string;
  suggestedRetentionDays?: number;
  /** Answers with a sentence about what it found. */
  testConnection(settings: Settings, signal: AbortSignal): Promise<string>;
  collect(settings: Settings, collection: Collection): AsyncGenerator<CollectedPage>;
  importFile(settings: Settings, file: ImportFile): AsyncGenerator<ImportedPage>;
  /** A sentence about how much of a vendor's allowance of calls has been used. */
  describeUse?(settings: Settings, watermark: unknown): string | undefined;
  /**
   * For a system that logs events, not runs. Call it after each collection or import and store what it yields. When the
   * settings change, delete the source's jobs, exceptions and links, and rebuild everything.
   */
  rebuildRuns?(settings: Settings, rebuild: Rebuild): AsyncGenerator<LogRecord[]>;
}
