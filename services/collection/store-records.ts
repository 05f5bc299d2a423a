import { chunk } from "es-toolkit/array";
import type { LogRecord } from "@/collectors/records";
import { PAGE_SIZE } from "@/collectors/system";
import type { Source } from "@/db/schema/sources";
import { updateRuns } from "./update-runs";
import { withDraft } from "./write-lease";

/** Stores records that came by neither collection nor file, all or none. */
export function storeRecords(source: Source, records: LogRecord[], stop: AbortSignal): Promise<void> {
  return withDraft(source, stop, async (draft) => {
    await draft.write(chunk(records, PAGE_SIZE));
    await updateRuns(source, draft);
    await draft.commit();
  });
}
