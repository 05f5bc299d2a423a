// Bundles and runs a program of bench/: `node scripts/run-bench.mjs main --workload small`.
import { build } from "esbuild";

const [name] = process.argv.splice(2, 1);
const outfile = `dist/bench/${name}.js`;
await build({
  entryPoints: [`bench/${name}.ts`],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  logLevel: "warning",
});
await import(`../${outfile}`);
