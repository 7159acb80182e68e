import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";

// Playwright forces colour on its workers. With both set, Node adds a warning to what a tested command prints.
if (process.env.NO_COLOR) delete process.env.FORCE_COLOR;

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  // Generous, so that a busy machine is slow and not wrong. Speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions() },
});
