import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,scripts,bench}/**/*.test.ts"],
    setupFiles: ["scripts/seed-properties.ts"],
    // The default leaves one core idle, which on two cores doubles the wait.
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
