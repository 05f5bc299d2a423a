import { defineConfig } from "@playwright/test";
import base from "@/playwright.config";

// Apart from `npm test`, since it needs the registry and builds the app twice.
export default defineConfig(base, {
  testDir: ".",
  testMatch: "*.check.ts",
  globalSetup: "../../testing/global-setup.ts",
  outputDir: "../../test-results",
});
