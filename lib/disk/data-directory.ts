import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";
import { errorCode } from "@/lib/to-problem";

/** An owner-only folder in the data directory, made if it is missing. */
export function dataFolder(name: string): string {
  const folder = path.join(/* turbopackIgnore: true */ settings().STORMLOG_DATA_DIR, name);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(settings().STORMLOG_DATA_DIR, 0o700);
  } catch (error) {
    throw new Problem("unavailable", `STORMLOG_DATA_DIR: ${folder} cannot be written (${errorCode(error)}).`);
  }
  return folder;
}

/** 32 random bytes that are made once for an installation, in base64. */
export function generatedSecret(name: string): string {
  const file = path.join(dataFolder("secrets"), name);
  if (!existsSync(file)) publishOnce(file, randomBytes(32).toString("base64"));
  return readFileSync(file, "utf8");
}

/** A link appears whole or fails, so two processes that start together agree on one secret. */
function publishOnce(file: string, content: string): void {
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  try {
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
