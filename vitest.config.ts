import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: ["node_modules", ".next", "dist", "e2e"],
    globalSetup: "testing/global-setup.ts",
    // No result may depend on the server's zone, so the tests run far from UTC.
    env: { TZ: "Pacific/Chatham" },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
