// What the browser benchmarks share.

import { PHONE } from "../support/chromium.js";
import { GamePage } from "../support/game-page.js";

export function percentile(values, percent) {
  return values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

export const ms = (time) => `${time.toFixed(0)} ms`;

export function spread(times) {
  return `median ${ms(median(times))}, 95th percentile ${ms(percentile(times, 95))}, worst ${ms(Math.max(...times))}`;
}

/** The results of running `measure` several times, one after another. */
export async function repeat(times, measure) {
  const results = [];
  while (results.length < times) {
    results.push(await measure(results.length));
  }
  return results;
}

/** In the page: `usable` and `ready` give the times at which the first frame and the app have been drawn. */
function installStopwatch() {
  const whenMarked = (attribute) =>
    new Promise((resolve) => {
      const afterFrame = () => {
        // A message posted from a frame's callback arrives after that frame's layout and paint.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(afterFrame);
      });
      observer.observe(document, { subtree: true, attributeFilter: [attribute] });
    });
  Object.assign(window, { usable: whenMarked("data-opening"), ready: whenMarked("data-screen"), shift: 0 });
  new PerformanceObserver((list) => {
    window.shift += list.getEntries().reduce((sum, { value }) => sum + value, 0);
  }).observe({ type: "layout-shift", buffered: true });
}

/** Lends `use` a new phone, with nothing cached and its CPU slowed. */
export async function onAPhone({ browser, host }, use, { slowdown = 4, serviceWorkers = "block" } = {}) {
  const context = await browser.newContext({
    viewport: PHONE,
    hasTouch: true,
    isMobile: true,
    serviceWorkers,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(installStopwatch);
  try {
    return await use({ game: new GamePage(page, host.url), page, devtools });
  } finally {
    await context.close();
  }
}
