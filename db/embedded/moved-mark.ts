import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { dataFolder } from "@/lib/disk/data-directory";
import { Problem } from "@/lib/problem";

function markFile(): string {
  return path.join(dataFolder("database"), "moved");
}

export function markAsMoved(): Promise<void> {
  return writeFile(markFile(), "", { flush: true });
}

/** The database that a move leaves behind knows of no revocation or pin made since. */
export function assertNotMoved(): void {
  if (!existsSync(markFile())) return;
  throw new Problem(
    "invalid",
    `DATABASE_URL: set it, since the embedded database has been moved to a server. To go back to it as it was before the move, delete ${markFile()}.`,
  );
}
