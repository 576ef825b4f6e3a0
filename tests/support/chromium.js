import { chromium } from "@playwright/test";

/** This machine, under a name that the browser does not trust as it does `localhost`. */
export const LAN_NAME = "laptop.test";

/** The first rule that matches wins. The last ones keep every request on this machine. */
const HOST_RULES = `MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;

const launchOptions = {
  // `cargo xtask` names the browser that it found. Without one, Playwright uses its own.
  executablePath: process.env.CHROMIUM,
  // A machine's own hinting would change how wide the letters are.
  args: [`--host-resolver-rules=${HOST_RULES}`, "--no-proxy-server", "--font-render-hinting=none"],
};

/** Chromium heeds only the last `--disable-features`, so a second one has to repeat Playwright's. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch msForceBrowserSignIn
  msEdgeUpdateLaunchServicesPreferredVersion`.split(/\s+/);

/** Every new window would load its address bar's pop-ups, which cost more than the game, and a spare process. */
const IDLE_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];

/** For the tests, which open hundreds of windows. */
export const leanLaunchOptions = {
  ...launchOptions,
  args: [...launchOptions.args, `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...IDLE_FEATURES]}`],
};

export const PHONE = { width: 390, height: 844 };

export const TELEVISION = { width: 1280, height: 720 };

export function launch() {
  return chromium.launch(launchOptions);
}
