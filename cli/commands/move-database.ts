import { existsSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { sum } from "es-toolkit/math";
import { excludeOtherServers } from "@/cli/embedded-lock";
import { connect } from "@/db/connection";
import { copyStore } from "@/db/copy-store";
import { markAsMoved } from "@/db/embedded/moved-mark";
import { migrate } from "@/db/migrate";
import { migrateStore, store } from "@/db/store";
import { dataFolder } from "@/lib/disk/data-directory";
import { plural } from "@/lib/format";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";
import { secureRecovered } from "@/services/recovery/secure-recovered";

export const moveDatabaseCommand = new Command("move-database")
  .description("copy the embedded database to the PostgreSQL server in DATABASE_URL")
  .action(moveDatabase);

async function moveDatabase(): Promise<void> {
  const { DATABASE_URL, STORMLOG_DATA_DIR } = settings();
  if (!DATABASE_URL) throw new Problem("invalid", "DATABASE_URL: set it to the database to move to.");
  if (!existsSync(path.join(dataFolder("database"), "data"))) {
    throw new Problem("not-found", `STORMLOG_DATA_DIR: there is no embedded database in ${STORMLOG_DATA_DIR}.`);
  }
  await excludeOtherServers("Stop it first.");

  const embedded = connect("former store", { embedded: "database" });
  await migrate(embedded);
  await secureRecovered(embedded);
  await migrateStore();
  const rows = sum(Object.values(await copyStore(embedded, store())));
  await markAsMoved();
  console.log(
    `Copied ${plural(rows, "row")}. Keep DATABASE_URL set, and keep the data directory: it holds the keys and archives.`,
  );
}
