import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { LogRecord } from "@/collectors/records";
import type { RejectedRow } from "@/collectors/system";
import { SYSTEMS } from "@/collectors/systems";
import type { CollectedKind } from "@/lib/systems/collected-systems";

const signal = new AbortController().signal;

/** A clock on which waiting takes no time. */
export function fakeClock(start = "2026-03-05T23:00:00Z") {
  let time = Date.parse(start);
  return {
    now: () => time,
    async sleep(ms: number) {
      time += ms;
    },
  };
}

/** Drives one system as Stormlog does, but keeps the records in memory. */
export class MemorySource {
  watermark: unknown = null;
  private readonly records = new Map<string, LogRecord>();

  constructor(
    private readonly kind: CollectedKind,
    public settings: object = {},
    readonly clock = fakeClock(),
  ) {}

  all<Type extends LogRecord["type"]>(type: Type) {
    return [...this.records.values()].filter(
      (record): record is Extract<LogRecord, { type: Type }> => record.type === type,
    );
  }

  testConnection() {
    return this.system.testConnection(this.parsedSettings, signal);
  }

  /** Answers with the records that were new or different. */
  async collect() {
    const changed: LogRecord[] = [];
    const collection = { watermark: this.watermark, signal, clock: this.clock };
    for await (const page of this.system.collect(this.parsedSettings, collection)) {
      changed.push(...this.store(page.records));
      this.watermark = page.watermark;
    }
    await this.rebuild(changed);
    return changed;
  }

  async import(content: string | Uint8Array, name = "export.csv") {
    const folder = await mkdtemp(path.join(tmpdir(), "stormlog-import-"));
    const file = { path: path.join(folder, "upload"), name, savedAt: new Date(this.clock.now()), signal };
    const pages: LogRecord[][] = [];
    const rejected: RejectedRow[] = [];
    try {
      await writeFile(file.path, content);
      for await (const page of this.system.importFile(this.parsedSettings, file)) {
        pages.push(page.records);
        rejected.push(...page.rejected);
      }
    } finally {
      await rm(folder, { recursive: true });
    }
    const changed = this.store(pages.flat());
    await this.rebuild(changed);
    return { changed, rejected };
  }

  private get system() {
    return SYSTEMS[this.kind];
  }

  private get parsedSettings() {
    return this.system.settings.parse(this.settings);
  }

  private store(records: LogRecord[]) {
    const whole = new Set([...this.records.values(), ...records].filter((record) => !isPartial(record)).map(keyOf));
    const telling = records.filter((record) => !isPartial(record) || !whole.has(keyOf(record)));
    const latest = new Map(telling.map((record) => [keyOf(record), record]));
    const changed: LogRecord[] = [];
    for (const [key, incoming] of latest) {
      const stored = this.records.get(key);
      let record = incoming;
      if (stored?.type === "event" && incoming.type === "event") record = { ...incoming, jobRef: stored.jobRef };
      if (stored?.type === "event" && incoming.type === "event-link")
        record = { ...stored, jobRef: incoming.jobRef ?? undefined };
      if (JSON.stringify(record) !== JSON.stringify(stored)) changed.push(record);
      this.records.set(key, record);
    }
    return changed;
  }

  private async rebuild(changed: LogRecord[]) {
    const now = new Date(this.clock.now());
    const running = this.all("job").filter(({ status }) => status === "running");
    const times = [
      ...changed.map((record) => (record.type === "event" ? record.at : now)),
      ...running.map((job) => job.startedAt ?? now),
    ];
    const since = times.reduce((earliest, time) => (time < earliest ? time : earliest), now);
    const events = this.all("event").sort((a, b) => a.at.getTime() - b.at.getTime() || (a.key < b.key ? -1 : 1));

    async function* readEvents(from: Date | null) {
      yield events.filter(({ at }) => !from || at >= from);
    }
    for await (const records of this.system.rebuildRuns?.(this.parsedSettings, { since, now, readEvents }) ?? []) {
      this.store(records);
    }
  }
}

function keyOf(record: LogRecord) {
  return `${record.type.replace("-link", "")} ${record.type === "job" ? record.ref : record.key}`;
}

function isPartial(record: LogRecord) {
  return "partial" in record && record.partial;
}
