// The browsers that the game supports, and what MDN's data says of them.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest version of each, by MDN's name for it. */
export const OLDEST = { safari: "16.4", chrome: "111", firefox: "121" };
/** The newest edition of JavaScript whose syntax they all read. */
export const EDITION = 2022;

const ON_PHONES = { safari: "safari_ios", chrome: "chrome_android", firefox: "firefox_android" };

/**
 * What may be used without a test, and why an older browser is none the worse. A property stands for
 * all of its values, and "… in name.css" allows something in one file.
 */
export const ALLOWED = {
  "-webkit-tap-highlight-color": "Only the browsers that have it draw the highlight.",
  "@property": "Untyped, cards take longer to lay out and points jump instead of counting up.",
  "AbortSignal.timeout": "Only the name of its error differs, which nothing reads.",
  "accent-color": "The progress bar only has less contrast.",
  "align-content on a block in turn-panel.css": "The refusal sits at the top of its strip.",
  "animation-range-end": "It serves an animation that is under @supports.",
  cursor: "A phone has no pointer.",
  "forced-color-adjust": "Safari forces no colours.",
  "overflow-anchor: none": "A browser without it does not anchor.",
  "overscroll-behavior": "It is ignored only where there is nothing to scroll.",
  "resize: none": "A browser without it has no handle to hide.",
  "scroll-timeline": "It serves an animation that is under @supports.",
  "text-wrap: balance": "Lines are only less even.",
  "word-break: auto-phrase": "Japanese breaks by the usual rules.",
};

function isReached(version, oldest) {
  const number = String(version).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/**
 * The browsers that lack one of MDN's entries, even in part. What it does not list is lacked by none.
 * `prefixes` are those with which the feature is also written.
 */
export function lacking(entry, prefixes = []) {
  const works = (browser, oldest) =>
    [entry?.__compat?.support[browser] ?? { version_added: oldest }]
      .flat()
      .filter(
        (way) => !way.flags && !way.alternative_name && !way.version_removed && !way.partial_implementation,
      )
      .filter((way) => !way.prefix || prefixes.includes(way.prefix))
      .some((way) => isReached(way.version_added, oldest));
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const without = [browser, ON_PHONES[browser]].find((name) => !works(name, oldest));
    return without ? [`${data.browsers[without].name} ${oldest}`] : [];
  });
}
