import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./tests/support/chromium.js";

export default defineConfig({
  outputDir: "target/browser-tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: "100%",
  // Generous, because these only catch a hang. Speed is measured by `cargo xtask bench`.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    {
      name: "chromium",
      testDir: "tests/browser",
      use: {
        launchOptions,
        viewport: PHONE,
        hasTouch: true,
        colorScheme: "dark",
        serviceWorkers: "block",
        screenshot: "only-on-failure",
      },
    },
    // Playwright only runs these. They drive Firefox and WebKit over WebDriver.
    { name: "engines", testDir: "tests/engines", fullyParallel: false, workers: 1 },
  ],
});
