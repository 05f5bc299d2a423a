import { indexExceptions } from "@/db/exception-index/index-exceptions";
import { openLog, streamsOf } from "@/db/log/open-log";
import type { Purge } from "@/db/schema/retention";
import { store } from "@/db/store";
import { readCoverage } from "@/db/summaries/coverage";
import { BACKGROUND } from "@/lib/access";
import { logger } from "@/lib/logger";
import { sourceOf } from "@/services/purge/open-planned";
import { discardOldPreviews } from "@/services/purge/plan/make-plan";
import { expireArchives } from "@/services/retention/expire-archives";

/** What a server would see to after a purge, for an installation that may be running none. It never fails the command. */
export async function tidyUp(purge: Purge): Promise<void> {
  try {
    await discardOldPreviews();
    await expireArchives(new Date());
    if (purge.hasArchive) await dropPurgedText(purge);
  } catch (err) {
    logger().warn({ err }, "Tidying up after the purge is left to the server");
  }
}

/** The purged jobs lie in the gaps that the purge has made in the index. */
async function dropPurgedText(purge: Purge): Promise<void> {
  const source = await sourceOf(purge);
  for (const stream of streamsOf(source)) {
    const log = await openLog(BACKGROUND, source, stream);
    const { index, gaps } = await readCoverage(store(), log);
    if (index) await indexExceptions(log, gaps);
  }
}
