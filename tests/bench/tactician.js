import { NAMES } from "../support/saves.js";
import { lobbyOf, ShowdownPage } from "../support/showdown-page.js";
import { onAPhone, repeat, spread } from "./measure.js";

/** In the page: times each timer or pick that plays a move, up to the moment that the move is stored. */
function timeMoves() {
  const wait = window.setTimeout;
  const { setItem } = Storage.prototype;
  let start;
  window.moves = [];
  Storage.prototype.setItem = function (key, value) {
    if (start) {
      window.moves.push(performance.now() - start);
    }
    start = null;
    setItem.call(this, key, value);
  };
  const noteClick = ({ target }) => {
    start = target.closest(".picks") && performance.now();
  };
  addEventListener("click", noteClick, { capture: true });
  window.setTimeout = (callback, delay) => {
    const timed = () => {
      start = performance.now();
      callback();
      start = null;
    };
    return wait(timed, delay > 250 && delay <= 4000 ? 300 : delay);
  };
}

const turns =
  (players) =>
  async ({ game, page }) => {
    const names = NAMES.slice(0, players);
    await page.addInitScript(timeMoves);
    await game.resume({ names, computers: names.map(() => "tactician") }, { hurried: false });
    await page.waitForFunction(
      () => window.moves.length >= 100 || document.querySelector("[data-testid=winner]"),
      null,
      { polling: 1000, timeout: 0 },
    );
    return `${players} Tacticians: ${spread(await page.evaluate(() => window.moves))}`;
  };

/** The one person's pick closes the round, so every Tactician picks within it. */
async function rounds({ game, page }) {
  await page.addInitScript(timeMoves);
  const computers = NAMES.map((_, seat) => (seat === 0 ? null : "tactician"));
  await game.open({ save: lobbyOf({ names: NAMES, computers }), hurried: false });
  const showdown = new ShowdownPage(game);
  await showdown.start();
  await showdown.autoplay();
  return `a Showdown's round, for 29 Tacticians together: ${spread(await page.evaluate(() => window.moves))}`;
}

export function tacticianMoves(rig) {
  const tables = [...[3, 4, 12, 30].map(turns), rounds];
  return repeat(tables.length, (index) => onAPhone(rig, tables[index]));
}
