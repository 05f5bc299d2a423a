// Bundles the `stormlog` command and the embedded database's worker into dist/.
import { build } from "esbuild";

await build({
  entryPoints: { stormlog: "cli/main.ts", "embedded-worker": "db/embedded/worker.ts" },
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  // One file loads several times faster than the packages' hundreds. Two read files of their own; mail is seldom sent.
  external: ["next", "@electric-sql/pglite", "nodemailer"],
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  logLevel: "warning",
});
