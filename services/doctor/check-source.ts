import { readCollection } from "@/db/queries/collections";
import type { Source } from "@/db/schema/sources";
import type { SourceCheck } from "@/lib/sources/source-check";
import { SECOND } from "@/lib/time/duration";
import { settingsOfSource, systemOf, takesOnlyFiles } from "@/services/collection/source-settings";
import { attempt } from "./attempt";
import { checkCopyStorm } from "./check-copystorm";

const PATIENCE_SECONDS = 45;

/** What `stormlog doctor` and the source's form say about a source, saved or not. It only reads. */
export async function checkSource(source: Source): Promise<SourceCheck[]> {
  if (source.kind === "copystorm") return checkCopyStorm(source);
  if (takesOnlyFiles(source)) {
    return [{ subject: "Connection", level: "ok", message: "This source only takes files, so there is none to test." }];
  }
  return [...(await attempt("Connection", () => testConnection(source))), ...(await checkLastCollection(source))];
}

async function testConnection(source: Source): Promise<SourceCheck[]> {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * SECOND);
  try {
    const message = await systemOf(source).testConnection(settingsOfSource(source), signal);
    return [{ subject: "Connection", level: "ok", message }];
  } catch (error) {
    if (!signal.aborted) throw error;
    return [{ subject: "Connection", level: "problem", message: `No answer came in ${PATIENCE_SECONDS} seconds.` }];
  }
}

async function checkLastCollection(source: Source): Promise<SourceCheck[]> {
  const error = (await readCollection(source.id))?.error;
  return error ? [{ subject: "Last collection", level: "problem", message: error }] : [];
}
