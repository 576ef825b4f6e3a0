import { forfeits, NAMES } from "../support/saves.js";
import { touch } from "../support/touch.js";
import { ratio, summary, timeAttacks } from "./event-timing.js";
import { onAPhone, repeat } from "./measure.js";

const ROUNDS = 4;
/** In each round. Few enough that eight players cannot finish their game. */
const TAPS = 15;
const TABLES = [
  { players: 8, turn: 20, goal: 4 },
  { players: 30, turn: 20, goal: 7 },
  { players: 30, turn: 2000, goal: 7 },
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
  ({ players, turn }) =>
  async (phone, round) => {
    const { game } = phone;
    const table = { names: NAMES.slice(0, players), targets: forfeits(players, turn), dice: round + 1 };
    await game.resume(table, { hurried: false });
    await repeat(TAPS, async () => {
      await tap(phone, game.cards.nth(await game.cards.evaluateAll(nextTarget)));
      await tap(phone, game.commit);
    });
    await game.expectTurn(turn + TAPS);
  };

async function pressOneButton(phone) {
  await phone.page.goto(`${phone.game.url}one-button.html`);
  await repeat(TAPS, () => tap(phone, phone.game.commit));
}

export async function taps(rig) {
  rig.host.files.set("one-button.html", Buffer.from(ONE_BUTTON));
  const plays = [pressOneButton, ...TABLES.map(playAt)];
  const time = (play, round) =>
    onAPhone(rig, (phone) => timeAttacks(phone.page, TAPS, () => play(phone, round)));
  // Taken in turn, so that a busy spell on the machine slows all of them alike.
  const rounds = await repeat(ROUNDS, (round) => repeat(plays.length, (index) => time(plays[index], round)));
  const [oneButton, ...games] = plays.map((_, index) => rounds.flatMap((round) => round[index]));
  return [
    `a page of one button: ${summary(oneButton)}`,
    ...TABLES.flatMap(({ players, turn, goal }, index) => [
      `${players} players from turn ${turn}: ${summary(games[index])}`,
      `  ${ratio(games[index], oneButton)} (goal: at most ${goal}x)`,
    ]),
  ];
}
