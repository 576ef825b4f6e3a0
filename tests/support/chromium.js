import { chromium } from "@playwright/test";

/** `cargo xtask` names the browser that it found. Without one, Playwright uses its own. */
export const launchOptions = { executablePath: process.env.CHROMIUM };

export const PHONE = { width: 390, height: 844 };

export function launch() {
  return chromium.launch(launchOptions);
}
