// Builds the web app into .next/, without Next's telemetry.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

execFileSync(process.execPath, [fileURLToPath(import.meta.resolve("next/dist/bin/next")), "build"], {
  stdio: "inherit",
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
});

// The package must hold this file, but has no use for the folder that it was built in.
const manifest = ".next/required-server-files.json";
writeFileSync(manifest, readFileSync(manifest, "utf8").replaceAll(JSON.stringify(process.cwd()), '"."'));
