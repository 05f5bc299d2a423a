import { readdir, readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type * as z from "zod";
import type { ArchivedRows } from "@/db/purge/put-back";
import { tableOf } from "@/db/purge/sweep";
import type { Target } from "@/db/purge/target";
import { Problem } from "@/lib/problem";
import { parseCopyCsv } from "@/lib/retention/copy-csv";
import { totalOf } from "@/lib/retention/purge";
import { errorCode } from "@/lib/to-problem";
import { inFolder, JOURNAL, MANIFEST, sha256 } from "./folder";
import { ARCHIVE_VERSION, type ArchivedFile, batchSchema, type Manifest, manifestSchema, rowsIn } from "./manifest";

/** The manifest together with its journal, or null if the folder has none. */
export async function findManifest(folder: string): Promise<Manifest | null> {
  // The journal first, since a purge that is ending moves its lines into the manifest.
  const journal = (await readIfThere(folder, JOURNAL))?.toString() ?? "";
  const text = (await readIfThere(folder, MANIFEST))?.toString();
  if (text === undefined) return null;

  const manifest = parse(folder, MANIFEST, manifestSchema, text);
  if (totalOf(manifest.rows) !== totalOf(rowsIn(manifest.batches))) throw damaged(folder, "its counts don't add up");
  // A last line without its end was cut short, and then its batch was never committed.
  const lines = journal.split("\n").slice(0, -1);
  const later = lines.map((line) => parse(folder, JOURNAL, batchSchema, line));
  const batches = [...manifest.batches, ...later.filter(({ number }) => number > manifest.batches.length)];
  if (batches.some(({ number }, index) => number !== index + 1)) throw damaged(folder, "a batch is missing");
  return { ...manifest, batches, rows: rowsIn(batches) };
}

export async function readManifest(folder: string): Promise<Manifest> {
  const manifest = await findManifest(folder);
  if (!manifest) throw new Problem("not-found", `There is no archive in ${folder}: it has no ${MANIFEST}.`);
  return manifest;
}

/** Compares every file with its checksum. */
export async function verifyArchive(folder: string, { batches }: Manifest): Promise<void> {
  for (const file of batches.flatMap((batch) => batch.files)) await readChecked(folder, file);
  // A kill can leave the files of one batch unlisted, but no more.
  const numbers = (await readdir(folder)).map((name) => Number(/-(\d+)\.csv\.gz$/.exec(name)?.[1]));
  if (numbers.some((number) => number > batches.length + 1)) throw damaged(folder, "it doesn't list all its files");
}

export async function readRows(folder: string, file: ArchivedFile, target: Target): Promise<ArchivedRows> {
  const csv = await promisify(gunzip)(await readChecked(folder, file));
  const [header = [], ...rows] = parseCopyCsv(csv.toString());
  return { table: tableOf(target, file.table), header: header.map(String), rows };
}

export function damaged(folder: string, how: string): Problem {
  return new Problem("conflict", `The archive ${folder} is damaged: ${how}.`);
}

async function readChecked(folder: string, file: ArchivedFile): Promise<Buffer> {
  const content = await readIfThere(folder, file.name);
  if (!content) throw damaged(folder, `${file.name} is missing`);
  if (sha256(content) !== file.sha256) throw damaged(folder, `${file.name} doesn't match its checksum`);
  return content;
}

async function readIfThere(folder: string, name: string): Promise<Buffer | undefined> {
  try {
    return await readFile(inFolder(folder, name));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) return undefined;
    throw new Problem("conflict", `${inFolder(folder, name)} cannot be read (${errorCode(error)}).`);
  }
}

function parse<Value>(folder: string, name: string, schema: z.ZodType<Value>, text: string): Value {
  let json: { version?: number } | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged(folder, `${name} is not JSON`);
  }
  if (Number(json?.version) > ARCHIVE_VERSION) {
    throw new Problem("conflict", `The archive ${folder} was made by a newer release of Stormlog. Upgrade to read it.`);
  }
  const result = schema.safeParse(json);
  if (!result.success)
    throw damaged(folder, `${name} has a wrong ${result.error.issues[0]?.path.join(".") || "shape"}`);
  return result.data;
}
