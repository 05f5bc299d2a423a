import { stat } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { readCollection } from "@/db/queries/collections";
import type { Member } from "@/lib/access";
import { parseInput } from "@/lib/input";
import { isProblem, Problem } from "@/lib/problem";
import type { ImportProgress, ImportSummary } from "@/lib/sources/import-summary";
import { COLLECTED_KINDS, VOCABULARIES } from "@/lib/systems/collected-systems";
import { errorCode } from "@/lib/to-problem";
import { addSource } from "@/services/sources/add-source";
import { findEditableSource } from "@/services/sources/editable-source";
import { removeSource } from "@/services/sources/remove-source";
import { sourceNameSchema } from "@/services/sources/source-name";
import { importFile } from "./import-file";

const requestSchema = z.object({
  kind: z.enum(COLLECTED_KINDS, `must be one of ${COLLECTED_KINDS.join(", ")}`),
  source: sourceNameSchema,
  file: z.string(),
  /** How to read this file. A source that is made now keeps them. */
  settings: z.record(z.string(), z.string()).default({}),
});

/** Imports a file on this machine. A source of that name is made if there is none, and stays only if the import works. */
export async function importInto(
  actor: Member,
  request: unknown,
  watch: { signal: AbortSignal; onProgress?: (progress: ImportProgress) => void },
): Promise<ImportSummary> {
  const { kind, source: name, file, settings } = parseInput(requestSchema, request);
  const { size, mtime } = await stat(file).catch((error) => {
    throw new Problem(
      "invalid",
      errorCode(error) === "ENOENT" ? `There is no file ${file}.` : `${file} can't be read.`,
    );
  });

  const isNew = await addSource(actor, { ...settings, name, kind }).then(Boolean, (error) => {
    if (isProblem(error) && error.kind === "conflict") return false;
    throw error;
  });
  const source = await findEditableSource(actor, name);
  if (source.kind !== kind) {
    throw new Problem("invalid", `The source ${name} is not for ${VOCABULARIES[kind].system}. Choose another name.`);
  }

  try {
    const chosen = { ...source, settings: { ...source.settings, ...settings } };
    return await importFile(actor, chosen, { path: file, name: path.basename(file), savedAt: mtime, size, ...watch });
  } catch (error) {
    if (isNew && !(await readCollection(source.id))?.published) await removeSource(actor, { name, confirmation: name });
    throw error;
  }
}
