// biome-ignore lint/performance/noBarrelFile: until its last importer has moved
export { column, visit } from "@/e2e/support/page";
