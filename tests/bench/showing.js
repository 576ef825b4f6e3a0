import { TELEVISION } from "../support/chromium.js";
import { NAMES } from "../support/saves.js";
import { lobbyOf, ShowdownPage } from "../support/showdown-page.js";
import { ms, onAPhone, percentile, repeat } from "./measure.js";

/** By the last of these a table has turnings, deaths and rising stakes. */
const ROUNDS = 4;
const TABLES = [
  { players: 8, screen: "phone" },
  { players: 30, screen: "phone" },
  { players: 30, screen: "television" },
];

/** In the page: picks, and gives the time between each two frames until the showing ends. */
function timeShowing() {
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  const frames = [];
  return new Promise((resolve) => {
    const onFrame = (before) => {
      const now = performance.now();
      frames.push(now - before);
      if (find("round").dataset.phase === "showing") {
        requestAnimationFrame(() => onFrame(now));
      } else {
        resolve(frames);
      }
    };
    document.querySelector(".card:not(.is-out, [aria-current])").click();
    const start = performance.now();
    find("pick-smash").click();
    requestAnimationFrame(() => onFrame(start));
  });
}

const watch =
  ({ players, screen }) =>
  async ({ game, page }) => {
    if (screen === "television") {
      await page.setViewportSize(TELEVISION);
    }
    const names = NAMES.slice(0, players);
    const computers = names.map((_, seat) => (seat > 0 ? "wildcard" : null));
    await game.open({ save: lobbyOf({ names, computers }), hurried: false });
    const showdown = new ShowdownPage(game);
    await showdown.start();
    const showings = await repeat(ROUNDS, async () => {
      await showdown.button("smash").click({ trial: true });
      return page.evaluate(timeShowing);
    });
    const frames = showings.flat();
    const longest = ms(Math.max(...frames));
    return `${players} players on a ${screen}: longest ${longest}, 95th percentile ${ms(percentile(frames, 95))}, of ${frames.length} frames`;
  };

export function showings(rig) {
  return repeat(TABLES.length, (index) => onAPhone(rig, watch(TABLES[index])));
}
