import { forfeits, NAMES } from "../support/saves.js";
import { onAPhone, repeat, spread } from "./measure.js";

export function tapToPaint(rig) {
  const starts = [20, 2000];
  const tapThrough =
    (start) =>
    async ({ game, page }) => {
      await game.resume({ names: NAMES, targets: forfeits(NAMES.length, start) }, { hurried: false });
      const times = await repeat(60, async (turn) => {
        await game.cards.nth((start + turn + 1) % NAMES.length).tap();
        await game.commit.evaluate((button) => {
          window.tapped = new Promise((resolve) => {
            const time = ({ timeStamp }) => resolve(window.painted().then((painted) => painted - timeStamp));
            button.addEventListener("click", time, { once: true });
          });
        });
        await game.commit.tap();
        return page.evaluate(() => window.tapped);
      });
      await game.expectTurn(start + times.length);
      return `from turn ${start}: ${spread(times)}`;
    };
  return repeat(starts.length, (index) => onAPhone(rig, tapThrough(starts[index])));
}

/** In the page: times each timer that plays a turn, which covers choosing, rendering and saving. */
function timeComputerTurns() {
  const wait = window.setTimeout;
  const turn = () => document.querySelector("[data-testid=outcome]")?.dataset.turn;
  window.moves = [];
  window.setTimeout = (callback, delay) => {
    const timed = () => {
      const [before, start] = [turn(), performance.now()];
      callback();
      if (turn() !== before) {
        window.moves.push(performance.now() - start);
      }
    };
    return wait(timed, delay <= 3000 ? 100 : delay);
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
        () => window.moves.length >= 200 || document.querySelector("[data-testid=winner]"),
        null,
        { polling: 1000, timeout: 0 },
      );
      return `${players} Tacticians: ${spread(await page.evaluate(() => window.moves))}`;
    };
  return repeat(sizes.length, (index) => onAPhone(rig, watch(sizes[index])));
}
