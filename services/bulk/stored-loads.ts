import { openLog } from "@/db/log/open-log";
import type { Page, PageRequest } from "@/db/paging/page";
import { knowsEveryRecord } from "@/db/queries/bulk/knows-every-record";
import { listBatches } from "@/db/queries/bulk/list-batches";
import { listRecordStatuses } from "@/db/queries/bulk/list-record-statuses";
import { findJob } from "@/db/queries/jobs/find-job";
import type { Source } from "@/db/schema/sources";
import type { Member } from "@/lib/access";
import { unlessNotFound } from "@/lib/problem";
import type { LoadFinder, LoadView } from "./load-view";

const PAGE_SIZE = 5000;

/** Answers from what was collected or imported. */
export function storedLoads(member: Member, source: Source): LoadFinder {
  return async (jobId) => {
    const log = await openLog(member, source);
    const job = await findJob(log, jobId).catch(unlessNotFound);
    if (!job) return undefined;
    return {
      state: job.statusWord,
      status: job.status,
      finished: !["running", "queued", "interrupted"].includes(job.status),
      knowsEveryRecord: await knowsEveryRecord(log, job),
      live: false,
      batches: () => everyPage((request) => listBatches(log, job, request)),
      async *records(): ReturnType<LoadView["records"]> {
        for await (const items of everyPage((request) => listRecordStatuses(log, job, request))) {
          yield items.map((item) => ({ ...item, success: item.status === "Success" }));
        }
      },
    };
  };
}

async function* everyPage<Item>(list: (request: PageRequest) => Promise<Page<Item>>): AsyncGenerator<Item[]> {
  let cursor: string | undefined;
  do {
    const page = await list({ cursor, limit: PAGE_SIZE });
    yield page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
