import assert from "node:assert/strict";
import { forfeits, NAMES } from "../support/saves.js";
import { touch } from "../support/touch.js";
import { ratio, summary, timeAttacks } from "./event-timing.js";
import { recordFrames } from "./frames.js";
import { onAPhone, repeat, spread } from "./measure.js";

const ROUNDS = 2;
/** In each round. Few enough that eight players cannot finish their game. */
const TAPS = 12;
/** In milliseconds: past the longest wind-up, and the frame after it. */
const LANDED = 1200;
const TABLES = [
  { players: 8, turn: 20, windsUp: true, goal: 4 },
  { players: 8, turn: 20, windsUp: false, goal: 4 },
  { players: 30, turn: 20, windsUp: true, goal: 6 },
  { players: 30, turn: 20, windsUp: false, goal: 6 },
  { players: 30, turn: 2000, windsUp: false, goal: 6 },
];
const ONE_BUTTON = `<!doctype html><meta name="viewport" content="width=device-width">
  <button data-testid="attack" onclick="this.textContent++">0</button>`;

/** At a quick player's pace, and with none of Playwright's own checks running in the page. */
async function tap({ page, devtools }, control) {
  const spot = await control.evaluate((element) => {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await touch(devtools, "touchStart", spot);
  await page.waitForTimeout(100);
  await touch(devtools, "touchEnd");
  await page.waitForTimeout(400);
}

/** In the page: the first seat after the acting player's that is not dead. */
function nextTarget(cards) {
  const living = cards.filter(
    (card) => card.querySelector("[data-testid=player-condition]").textContent !== "dead",
  );
  const acting = living.findIndex((card) => card.getAttribute("aria-current") === "true");
  return cards.indexOf(living[(acting + 1) % living.length]);
}

const playAt =
  ({ players, turn, windsUp }) =>
  async (phone, round) => {
    const { game, page } = phone;
    const table = { names: NAMES.slice(0, players), targets: forfeits(players, turn), dice: round + 1 };
    await page.emulateMedia({ reducedMotion: windsUp ? "no-preference" : "reduce" });
    await game.resume(table, { hurried: false });
    await repeat(TAPS, async (played) => {
      await tap(phone, game.cards.nth(await game.cards.evaluateAll(nextTarget)));
      await tap(phone, game.commit);
      await page.waitForTimeout(windsUp ? LANDED : 0);
      await game.expectTurn(turn + played + 1);
      await game.commit.and(page.locator(":not([aria-disabled])")).waitFor();
    });
  };

async function pressOneButton(phone) {
  await phone.page.goto(`${phone.game.url}one-button.html`);
  await repeat(TAPS, () => tap(phone, phone.game.commit));
}

export async function taps(rig) {
  rig.host.files.set("one-button.html", Buffer.from(ONE_BUTTON));
  const plays = [pressOneButton, ...TABLES.map(playAt)];
  const time = (play, round) =>
    onAPhone(rig, async (phone) => {
      await phone.page.addInitScript(recordFrames);
      const taps = await timeAttacks(phone.page, TAPS, () => play(phone, round));
      const landings = await phone.page.evaluate(() => window.landings);
      assert.equal(landings.length, play === pressOneButton ? 0 : TAPS, "a blow landed unseen");
      return { taps, landings };
    });
  // Taken in turn, so that a busy spell on the machine slows all of them alike.
  const rounds = await repeat(ROUNDS, (round) => repeat(plays.length, (index) => time(plays[index], round)));
  const all = (index, kind) => rounds.flatMap((round) => round[index][kind]);
  const oneButton = all(0, "taps");
  const report = ({ players, turn, windsUp, goal }, index) => {
    const taps = all(index + 1, "taps");
    return [
      `${players} players from turn ${turn}, ${windsUp ? "with" : "without"} the wind-up: ${summary(taps)}`,
      `  ${ratio(taps, oneButton)} (goal: at most ${goal}x)`,
      `  the frame in which the blow lands: ${spread(all(index + 1, "landings"))}`,
    ];
  };
  return [`a page of one button: ${summary(oneButton)}`, ...TABLES.flatMap(report)];
}
