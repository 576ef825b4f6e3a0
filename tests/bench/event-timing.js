// Times taps with the browser's Event Timing, and compares two sets of them.

import { percentile } from "./measure.js";

/** Event Timing reports nothing shorter than this, in milliseconds. */
const THRESHOLD = 16;
/** It rounds to 8 ms, so a duration is within this of the truth. */
const ROUNDING = 4;

/** In the page: `attackDurations()` gives each tap on the attack button, or 0 if it was not reported. */
function observeAttacks(durationThreshold) {
  const [attacks, entries] = [[], []];
  let touched;
  addEventListener(
    "pointerdown",
    ({ timeStamp }) => {
      touched = timeStamp;
    },
    { capture: true },
  );
  const noteAttack = ({ target, timeStamp }) => {
    if (target.closest("[data-testid=attack]")) {
      attacks.push({ from: touched, to: timeStamp });
    }
  };
  addEventListener("click", noteAttack, { capture: true });
  const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
  observer.observe({ type: "event", durationThreshold });

  window.attackDurations = () => {
    entries.push(...observer.takeRecords());
    // By time, since an entry loses its target when the element is removed. Clocks are coarsened.
    const isPartOf = ({ from, to }, { interactionId, startTime }) =>
      interactionId > 0 && startTime > from - 1 && startTime < to + 1;
    // An interaction lasts as long as the longest of its events.
    return attacks.map((attack) =>
      Math.max(0, ...entries.filter((entry) => isPartOf(attack, entry)).map((entry) => entry.duration)),
    );
  };
}

/** The duration of each attack that `play` taps, which must be `count` of them. */
export async function timeAttacks(page, count, play) {
  await page.addInitScript(observeAttacks, THRESHOLD);
  await play();
  // An entry arrives only after its frame is on the screen.
  await page.waitForTimeout(1000);
  const durations = await page.evaluate(() => window.attackDurations());
  if (durations.length !== count) {
    throw new Error(`${count} attacks were tapped, but the page heard ${durations.length}`);
  }
  return durations;
}

/** The 75th percentile and its bounds. Unreported taps stay in the ranking, as the quickest. */
function upperQuartile(durations) {
  const time = percentile(durations, 75);
  return time ? { time, least: time - ROUNDING, most: time + ROUNDING } : { least: 0, most: THRESHOLD };
}

export function summary(durations) {
  const { time = `under ${THRESHOLD}` } = upperQuartile(durations);
  const unreported = durations.filter((duration) => duration === 0).length;
  return `${time} ms (${unreported} of ${durations.length} taps too quick to be reported)`;
}

export function ratio(durations, baseline) {
  const [taps, base] = [durations, baseline].map(upperQuartile);
  const times = (one, other) => `${(one / other).toFixed(1)}x`;
  const [least, most] = [times(taps.least, base.most), times(taps.most, base.least)];
  if (!base.time) {
    return `at least ${least}, with no upper bound because the one button was too quick to time`;
  }
  return taps.time
    ? `${times(taps.time, base.time)}, or ${least} to ${most} allowing for rounding`
    : `at most ${most}`;
}
