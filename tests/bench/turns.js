import { forfeits, NAMES } from "../support/saves.js";
import { onAPhone, repeat, spread } from "./measure.js";

/** In the page: times each tap on the attack button, up to its outcome and then to its `artwork`. */
function timeAttacks(artwork) {
  window.attacks = [];
  const time = async (lifted, heard) => {
    const painted = await window.painted();
    const drawn = artwork && (await window.paintedWith(artwork));
    return { outcome: painted - lifted, inPage: painted - heard, artwork: drawn - lifted };
  };
  const listen = ({ target, timeStamp }) =>
    target.closest("[data-testid=attack]") && window.attacks.push(time(timeStamp, performance.now()));
  addEventListener("click", listen, { capture: true });
}

const TAPS = 60;
const ONE_BUTTON = `<!doctype html><meta name="viewport" content="width=device-width">
  <button data-testid="attack" onclick="this.textContent++">0</button>`;

/** At a quick player's pace, and with none of Playwright's own checks running in the page. */
async function tap({ page, devtools }, control) {
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const spot = await control.evaluate((element) => {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await touch("touchStart", [spot]);
  await page.waitForTimeout(100);
  await touch("touchEnd", []);
  await page.waitForTimeout(400);
}

const playFrom = (start) => async (phone) => {
  const { game, page } = phone;
  await page.addInitScript(timeAttacks, ".scene[data-act]");
  await game.resume({ names: NAMES, targets: forfeits(NAMES.length, start) }, { hurried: false });
  await repeat(TAPS, async (turn) => {
    await tap(phone, game.cards.nth((start + turn + 1) % NAMES.length));
    await tap(phone, game.commit);
  });
  await game.expectTurn(start + TAPS);
};

async function pressOneButton(phone) {
  await phone.page.addInitScript(timeAttacks);
  await phone.page.goto(`${phone.game.url}one-button.html`);
  await repeat(TAPS, () => tap(phone, phone.game.commit));
}

export async function tapToPaint(rig) {
  rig.host.files.set("one-button.html", Buffer.from(ONE_BUTTON));
  const time = (play, options) =>
    onAPhone(
      rig,
      (phone) => play(phone).then(() => phone.page.evaluate(() => Promise.all(window.attacks))),
      options,
    );
  const line = (title, attacks, part = "outcome") =>
    `${title}: ${spread(attacks.map((attack) => attack[part]))}`;
  const early = await time(playFrom(20));
  return [
    line("from turn 20", early),
    line("  of that, after the page hears of the tap", early, "inPage"),
    line("  and until the artwork has followed", early, "artwork"),
    line("for scale, a page of one button", await time(pressOneButton)),
    line("from turn 2,000", await time(playFrom(2000))),
    line("from turn 20 at full speed", await time(playFrom(20), { slowdown: 1 })),
  ];
}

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
