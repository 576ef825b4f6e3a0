import { chromium } from "@playwright/test";

/** This machine, under a name that the browser does not trust as it does `localhost`. */
export const LAN_NAME = "laptop.test";

/** The first rule that matches wins. The last ones keep every request on this machine. */
const HOST_RULES = `MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;

export const launchOptions = {
  // `cargo xtask` names the browser that it found. Without one, Playwright uses its own.
  executablePath: process.env.CHROMIUM,
  args: [`--host-resolver-rules=${HOST_RULES}`, "--no-proxy-server"],
};

export const PHONE = { width: 390, height: 844 };

export function launch() {
  return chromium.launch(launchOptions);
}
