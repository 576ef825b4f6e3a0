import { NAMES } from "../support/saves.js";
import { onAPhone, repeat, spread } from "./measure.js";

/** In the page: times each timer that plays a turn, up to its first change to the page. */
function timeComputerTurns() {
  const wait = window.setTimeout;
  const { setAttribute } = Element.prototype;
  let firstChange;
  Element.prototype.setAttribute = function (name, value) {
    firstChange ??= performance.now();
    setAttribute.call(this, name, value);
  };
  const turn = () => document.querySelector("[data-testid=outcome]")?.dataset.turn;
  window.moves = [];
  window.setTimeout = (callback, delay) => {
    const timed = () => {
      firstChange = null;
      const [before, start] = [turn(), performance.now()];
      callback();
      if (turn() !== before) {
        window.moves.push(firstChange - start);
      }
    };
    return wait(timed, delay <= 3000 ? 300 : delay);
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
