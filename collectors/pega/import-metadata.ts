import { sum } from "es-toolkit/math";
import { importExport } from "@/collectors/files/import-export";
import type { TextFile } from "@/collectors/files/text-file";
import { digest } from "@/collectors/keys";
import { Ambiguous, BadRow } from "@/collectors/rows/bad-row";
import type { Row } from "@/collectors/rows/row";
import type { ImportedPage } from "@/collectors/system";
import { Problem } from "@/lib/problem";
import { DAY } from "@/lib/time/duration";
import { METADATA_LAYOUT, Tally } from "./metadata";
import type { PegaSettings } from "./settings";

type MetadataRow = Row<keyof typeof METADATA_LAYOUT>;

const TOTAL = /^(?:(?:grand )?total|sum):?$/i;
const NUMBER = /^\d[\d.,\s]*$/;

/** The whole file becomes one snapshot, as of the time when it was saved. */
export async function* importMetadata(
  file: TextFile,
  settings: PegaSettings,
  savedAt: Date | undefined,
): AsyncGenerator<ImportedPage> {
  // Taken for new, an old file that is sent again would pass for the pipeline's present state.
  if (!savedAt) throw new Problem("invalid", "An export of pr_metadata holds no time. Give it as savedAt.");
  const tally = new Tally();
  let likelyCounts: string | undefined;
  let hasRejections = false;

  const pages = importExport(file, settings, {
    description: "an export of pr_metadata",
    layout: METADATA_LAYOUT,
    timeFields: [],
    read(row) {
      tally.add(statusOf(row), countOf(row));
      likelyCounts ??= unknownColumnOfNumbers(row);
      return [];
    },
  });
  for await (const page of pages) {
    hasRejections ||= page.rejected.length > 0;
    yield page;
  }

  const counts = tally.counts();
  const statuses = Object.keys(counts).length;
  // An empty snapshot would say that all is well.
  if (hasRejections && statuses === 0) return;
  if (likelyCounts && sum(Object.values(counts)) === statuses) {
    throw new Problem(
      "invalid",
      `The column ${likelyCounts} may hold counts. If so, call it count; if not, remove it.`,
    );
  }
  // By the day, so that a second upload adds nothing while next week's empty table still counts as news.
  const key = digest(Math.floor(savedAt.getTime() / DAY), JSON.stringify(counts));
  yield { records: [{ type: "snapshot", key, at: savedAt, counts }], rejected: [], bytesRead: file.bytesRead };
}

function statusOf(row: MetadataRow): string {
  const status = row.text("status") ?? row.reject("status");
  return TOTAL.test(status) ? row.reject("status", "is a sum of other rows") : status;
}

function countOf(row: MetadataRow): number {
  if (!row.has("count")) return 1;
  try {
    return row.count("count") ?? row.reject("count");
  } catch (error) {
    // Without this row, the snapshot would say that no record has its status.
    throw error instanceof BadRow ? new Ambiguous(`${error.message} Correct or remove the line.`) : error;
  }
}

function unknownColumnOfNumbers(row: MetadataRow): string | undefined {
  const [only, ...more] = row.others();
  return !row.has("count") && only && more.length === 0 && NUMBER.test(only[1]) ? only[0] : undefined;
}
