import { NAMES } from "../support/saves.js";
import { onAPhone, repeat, spread } from "./measure.js";

/** In the page: times each timer that plays a turn, up to the moment that the move is stored. */
function timeComputerTurns() {
  const wait = window.setTimeout;
  const { setItem } = Storage.prototype;
  let stored;
  Storage.prototype.setItem = function (key, value) {
    stored ??= performance.now();
    setItem.call(this, key, value);
  };
  const turn = () => document.querySelector("[data-testid=outcome]")?.dataset.turn;
  window.moves = [];
  window.setTimeout = (callback, delay) => {
    const timed = () => {
      stored = null;
      const [before, start] = [turn(), performance.now()];
      callback();
      if (turn() !== before) {
        window.moves.push(stored - start);
      }
    };
    return wait(timed, delay <= 4000 ? 300 : delay);
  };
}

export function tacticianMoves(rig) {
  const sizes = [3, 4, 12, 30];
  const watch =
    (players) =>
    async ({ game, page }) => {
      const names = NAMES.slice(0, players);
      await page.addInitScript(timeComputerTurns);
      await game.resume({ names, computers: names.map(() => "tactician") }, { hurried: false });
      await page.waitForFunction(
        () => window.moves.length >= 100 || document.querySelector("[data-testid=winner]"),
        null,
        { polling: 1000, timeout: 0 },
      );
      return `${players} Tacticians: ${spread(await page.evaluate(() => window.moves))}`;
    };
  return repeat(sizes.length, (index) => onAPhone(rig, watch(sizes[index])));
}
