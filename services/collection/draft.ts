import { randomUUID } from "node:crypto";
import type { LogRecord } from "@/collectors/records";
import { dropReplacedRows, dropRevision, replaceAllRows } from "@/db/collected/clear-rows";
import { refreshStatistics } from "@/db/collected/key-lookup";
import { COLLECTED_TABLES, type RowType } from "@/db/collected/tables";
import type { Revision } from "@/db/collected/upsert-rows";
import type { Transaction } from "@/db/connection";
import type { Collection } from "@/db/schema/collections";
import { store } from "@/db/store";
import { forgetJobs } from "@/db/summaries/forget";
import { ALL_IDS, type IdSpan, mergeSpans, spansAround } from "@/lib/jobs/id-spans";
import { mapAhead, readAhead } from "@/lib/read-ahead";
import type { RowCounts } from "@/lib/sources/import-summary";
import { assertStillWriter, claim } from "./claim";
import { PageSorter } from "./page-sorter";
import { type PreparedPage, preparePage } from "./prepare-page";

/** What is committed together with the rows. */
type Progress = Partial<Pick<Collection, "watermark" | "watermarkMadeFor" | "runsMadeFor" | "unlinkedSince">>;

const FIRST_ANALYSIS_ROWS = 2000;
const GROWTH_BETWEEN_ANALYSES = 8;

const SUMMARISED: string[] = ["job", "job-table", "exception"] satisfies RowType[];

/** A source's next revision. It can be written in any number of short transactions; readers see all of it or none. */
export class Draft {
  /** Over every revision so far. */
  readonly added: RowCounts = {};
  readonly updated: RowCounts = {};

  private readonly id = randomUUID();
  private readonly sorter: PageSorter;
  private readonly analyseAt: RowCounts = {};
  /** Rows that were left out by `clear` and have not been written again. Those are no additions. */
  private readonly cleared: RowCounts = {};
  private changedJobs: IdSpan[] = [];
  private readonly changedTypes = new Set<RowType>();

  /** `state` is the source's row in `collections`, with what is still to be published. */
  constructor(
    public state: Collection,
    readonly signal: AbortSignal,
  ) {
    this.sorter = new PageSorter(state.sourceId, (tx) => assertStillWriter(tx, this.state, this.id));
  }

  /** Adds records that stay unseen for now. Four pages are under way at once: read, sorted, prepared and written. */
  async write(pages: AsyncIterable<LogRecord[]> | Iterable<LogRecord[]>): Promise<void> {
    const sorted = mapAhead(readAhead(pages), (records) => this.sorter.sort(records));
    for await (const page of mapAhead(sorted, (batches) => preparePage(this.revision, batches))) {
      this.signal.throwIfAborted();
      if (page.length > 0) await this.extend((tx) => this.store(tx, page));
      await this.analyseGrownTables();
    }
  }

  /** Leaves out every published row of these types. */
  async clear(types: RowType[]): Promise<void> {
    await this.extend(async () => {});
    for (const type of types) {
      this.cleared[type] = await replaceAllRows(this.revision, COLLECTED_TABLES[type]);
      this.changedTypes.add(type);
    }
    this.changedJobs = [ALL_IDS];
  }

  /** In one transaction: adds the last records, publishes the revision and notes the progress. The next revision begins. */
  async commit(
    records: LogRecord[] = [],
    progress: Progress = {},
    alongside?: (tx: Transaction) => Promise<void>,
  ): Promise<void> {
    const revision = this.revision;
    const page = await preparePage(revision, await this.sorter.sort(records));
    this.state = await store().transaction(async (tx) => {
      await claim(tx, this.state, {});
      if (page.length > 0) await this.store(tx, page);
      for (const span of this.changedJobs) await forgetJobs(tx, revision.sourceId, "jobs", span);
      await alongside?.(tx);
      const { unlinkedSince, runsMadeFor } = this.state;
      const published = this.changedTypes.size > 0 ? revision.number : this.state.published;
      return claim(tx, this.state, { unlinkedSince, runsMadeFor, ...progress, published, draft: null });
    });

    const tables = [...this.changedTypes].map((type) => COLLECTED_TABLES[type]);
    this.changedJobs = [];
    this.changedTypes.clear();
    await dropReplacedRows(revision, tables);
    await this.analyseGrownTables();
  }

  /** Takes back whatever is unpublished, whether this process wrote it or one that was killed. It ends the draft. */
  async discard(): Promise<void> {
    if (this.state.draft === null) return;
    await this.extend(async () => {});
    await dropRevision(this.revision);
    this.state = await store().transaction((tx) => claim(tx, this.state, { draft: null }));
  }

  private get revision(): Revision {
    return { sourceId: this.state.sourceId, number: this.state.published + 1 };
  }

  private async extend(work: (tx: Transaction) => Promise<void>): Promise<void> {
    await store().transaction(async (tx) => {
      await claim(tx, this.state, { draft: this.id });
      await work(tx);
    });
    this.state.draft = this.id;
  }

  private async store(tx: Transaction, page: PreparedPage): Promise<void> {
    for (const { type, write } of page) {
      const { added, updated, jobIds, earliest } = await write(tx);
      if (jobIds.length === 0) continue;
      this.changedTypes.add(type === "event-link" ? "event" : type);
      if (type === "event-link") continue;

      const writtenAgain = Math.min(added, this.cleared[type] ?? 0);
      this.cleared[type] = (this.cleared[type] ?? 0) - writtenAgain;
      this.added[type] = (this.added[type] ?? 0) + added - writtenAgain;
      this.updated[type] = (this.updated[type] ?? 0) + updated;
      if (SUMMARISED.includes(type)) this.changedJobs = mergeSpans([...this.changedJobs, ...spansAround(jobIds)]);
      if (type === "event" && earliest !== null) this.noteUnlinked(new Date(earliest));
    }
  }

  private async analyseGrownTables(): Promise<void> {
    for (const [type, added] of Object.entries(this.added) as [RowType, number][]) {
      if (added < (this.analyseAt[type] ?? FIRST_ANALYSIS_ROWS)) continue;
      this.analyseAt[type] = added * GROWTH_BETWEEN_ANALYSES;
      await refreshStatistics(COLLECTED_TABLES[type]);
    }
  }

  private noteUnlinked(at: Date): void {
    if (!this.state.unlinkedSince || at < this.state.unlinkedSince) this.state.unlinkedSince = at;
  }
}
