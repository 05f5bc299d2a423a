import { defineConfig } from "@playwright/test";
import { launchOptions } from "./testing/browser";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./testing/global-setup.ts",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions,
    viewport: { width: 1440, height: 900 },
    timezoneId: "UTC",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
