import { chunk, partition } from "es-toolkit/array";
import type { JobRecord, LogRecord } from "@/collectors/records";
import { type ImportFile, PAGE_SIZE } from "@/collectors/system";
import type { Source } from "@/db/schema/sources";
import { assertRole, type Member } from "@/lib/access";
import { Problem } from "@/lib/problem";
import type { ImportProgress, ImportSummary } from "@/lib/sources/import-summary";
import { needsSettling, settleJobs } from "@/services/bulk/settle-jobs";
import { audit } from "@/services/verb";
import type { Draft } from "./draft";
import { settingsOfSource, systemOf } from "./source-settings";
import { updateRuns } from "./update-runs";
import { withDraft } from "./write-lease";

const MAX_LISTED_REJECTIONS = 1000;

interface Import extends ImportFile {
  size: number;
  onProgress?: (progress: ImportProgress) => void;
}

type Rejections = Pick<ImportSummary, "rejected" | "rejectedCount">;

/** Imports all of the file or nothing. It is written in batches, which the last transaction publishes and audits. */
export async function importFile(actor: Member, source: Source, file: Import): Promise<ImportSummary> {
  assertRole(actor, "admin");
  file.onProgress?.({ stage: "waiting" });
  return withDraft(source, file.signal, async (draft) => {
    const rejections = await writeFile(source, draft, { ...file, signal: draft.signal });
    if (systemOf(source).rebuildRuns) file.onProgress?.({ stage: "linking" });
    await updateRuns(source, draft);

    const { added, updated } = draft;
    const details = { file: file.name, added, updated, rejected: rejections.rejectedCount };
    await draft.commit([], {}, (tx) => audit(tx, actor, "source.import", { subject: source.name, details }));
    return { added, updated, ...rejections };
  });
}

async function writeFile(source: Source, draft: Draft, file: Import): Promise<Rejections> {
  const rejections: Rejections = { rejected: [], rejectedCount: 0 };
  let hasRecords = false;
  const unsettled: JobRecord[] = [];

  async function* readPages(): AsyncGenerator<LogRecord[]> {
    for await (const { records, rejected, bytesRead } of systemOf(source).importFile(settingsOfSource(source), file)) {
      rejections.rejectedCount += rejected.length;
      rejections.rejected.push(...rejected.slice(0, MAX_LISTED_REJECTIONS - rejections.rejected.length));
      hasRecords ||= records.length > 0;
      file.onProgress?.({ stage: "reading", bytesRead, totalBytes: file.size });

      const [jobs, others] = partition(records, (record) => needsSettling(source, record));
      unsettled.push(...jobs);
      yield others;
    }
  }
  await draft.write(readPages());
  for (const jobs of chunk(unsettled, PAGE_SIZE)) await draft.write([await settleJobs(source, jobs)]);

  const [first] = rejections.rejected;
  if (first && !hasRecords) throw new Problem("invalid", `No row could be read. Line ${first.line}: ${first.reason}`);
  return rejections;
}
