import { defineConfig } from "@playwright/test";
import { leanLaunchOptions, PHONE } from "./tests/support/chromium.js";

export default defineConfig({
  outputDir: "target/browser-tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: "100%",
  // Generous, because these only catch a hang. Speed is measured by `cargo xtask bench`.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [["list"], ["./tests/controls/reporter.js"]],
  projects: [
    {
      name: "chromium",
      testDir: "tests/browser",
      use: {
        launchOptions: leanLaunchOptions,
        viewport: PHONE,
        hasTouch: true,
        colorScheme: "dark",
        // With no GPU, animation is costly. The files that it bears on use `MOVING`.
        reducedMotion: "reduce",
        serviceWorkers: "block",
        screenshot: "only-on-failure",
      },
    },
    // Playwright only runs these. They drive Firefox and WebKit over WebDriver.
    { name: "engines", testDir: "tests/engines", fullyParallel: false, workers: 1 },
  ],
});
