import path from "node:path";
import { processWide } from "./process-wide";

/** The folder that holds package.json. The command asks first, and its bundle lies one level down, as this file does. */
export function packageRoot(): string {
  return processWide("packageRoot", () => path.dirname(import.meta.dirname));
}
