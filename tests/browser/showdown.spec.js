// A Showdown on one device.
import { PHONE, TELEVISION } from "../support/chromium.js";
import { holdStill, hurry, recordSenses } from "../support/in-page.js";
import { NAMES } from "../support/saves.js";
import { lobbyOf, ShowdownPage } from "../support/showdown-page.js";
import { DUO, expect, FOUR, MOVING, stopClock, TRIO, test } from "./fixtures.js";

const AGAINST_COMPUTERS = { names: FOUR, computers: [null, "bully", "avenger", "tactician"] };
/** Longer than the page ignores taps for. */
const GUARD = 400;

async function begin(game, table, options) {
  await game.open({ save: lobbyOf(table), ...options });
  const showdown = new ShowdownPage(game);
  await showdown.start();
  return showdown;
}

/** A showing lasts until it is skipped. */
async function beginHeld(game, table) {
  await game.page.addInitScript(hurry);
  await game.page.addInitScript(holdStill);
  return begin(game, table, { hurried: false });
}

test("three people pass one phone behind a cover, and nothing shows a pick early", async ({ game, page }) => {
  const showdown = await beginHeld(game, { names: TRIO });
  await expect(game.heading).toHaveText("Pass to Sam");
  await expect(showdown.button("jab")).toHaveAttribute("aria-disabled", "true");
  await expect(game.clock).toHaveCount(0);
  await showdown.ready.click();
  await expect(showdown.button("smash")).toHaveAccessibleName("Smash beats Jab");
  await showdown.pick("jab");
  await expect(game.alert).toHaveText("First tap a player’s card.");
  await game.cards.first().click();
  await expect(game.alert).toContainText("That’s you!");
  await showdown.pick("counter");
  await showdown.passAround(["counter"]);
  await expect(showdown.picked).toHaveText(DUO);
  await expect(game.acting).toHaveText("Priya");
  await expect(showdown.ready).toBeEnabled();
  const afterCounters = await page.locator("#app").innerHTML();

  await game.press("Redo Alex’s pick", "Redo Sam’s pick");
  await showdown.pick("smash", 2);
  await game.press("Redo Alex’s pick");
  await showdown.pick("jab", 0);
  await expect(showdown.ready).toBeEnabled();
  expect(await page.locator("#app").innerHTML()).toBe(afterCounters);

  await game.reload();
  await expect(game.heading).toHaveText("Pass to Priya");
  await showdown.passAround(["counter"]);
  await showdown.expectRound(1, "showing");
  expect(await showdown.moves()).toEqual(["0 smash 2", "1 jab 0", "2 counter"]);
  const told = /^Priya countered, and Sam’s Smash flew back. Alex’s Jab bounced off Sam. Sam is now/;
  await expect(showdown.facts).toHaveText([told]);
  expect((await showdown.conditions()).map((word) => word === "excellent")).toEqual([false, true, true]);
  await expect(showdown.picked).toHaveCount(0);

  await showdown.skip.click();
  await showdown.expectRound(1, "picking");
  await expect(showdown.facts).toHaveText([told]);
  await expect(game.announcer).toHaveText(/Sam’s Smash flew back.* Round 2: pick now.$/);
  await game.press("Menu", "Log");
  await expect(game.dialog.locator(".facts")).toHaveText([told]);
});

test("the last to pick can go back to their pick, and keep it", async ({ game }) => {
  const showdown = await beginHeld(game, { names: DUO });
  for (const pick of [["counter"], ["jab", 0]]) {
    await showdown.ready.click();
    await showdown.pick(...pick);
  }
  await game.press("Redo Alex’s pick", "Keep my pick", "Show the round");
  await showdown.expectRound(1, "showing");
  expect(await showdown.moves()).toEqual(["0 counter", "1 jab 0"]);
});

test("one person needs no cover, and a reload or Back in mid-show leaves the result", async ({
  game,
  page,
}) => {
  const showdown = await beginHeld(game, AGAINST_COMPUTERS);
  await expect(showdown.ready).toHaveCount(0);
  await showdown.pick("smash", 3);
  await showdown.expectRound(1, "showing");
  await expect(showdown.button("counter")).toHaveAttribute("aria-disabled", "true");
  await expect(showdown.facts.first()).toContainText(/\byour?\b/i);
  const moves = await showdown.moves();
  expect(moves).toHaveLength(4);
  await game.reload();
  await showdown.expectRound(1, "picking");
  expect(await showdown.moves()).toEqual(moves);

  await game.cards.nth(1).focus();
  await page.keyboard.press("Enter");
  await expect(showdown.button("jab")).toBeFocused();
  await page.keyboard.press("Enter");
  await showdown.expectRound(2, "showing");
  await page.goBack();
  await page.goForward();
  await expect(showdown.round).toHaveAttribute("data-round", "2");
  const thrown = game.cards.first().getByRole("img", { name: / at / });
  await expect(thrown.first()).toHaveAccessibleName("Smash at Mo");
  await expect(thrown.last()).toHaveAccessibleName("Jab at Alex");
});

test("the first Showdown teaches the triangle for ten seconds, and the next does not", async ({
  game,
  page,
}) => {
  await stopClock(page);
  await begin(game, AGAINST_COMPUTERS, { hurried: false });
  await expect(page.locator(".triangle b")).toHaveText([
    "Smash beats Jab",
    "Counter beats Smash",
    "Jab beats Counter",
  ]);
  await page.clock.runFor(9_900);
  await expect(game.button("Got it")).toBeVisible();
  await page.clock.runFor(200);
  await expect(game.button("Got it")).toHaveCount(0);

  for (const name of ["Menu", "New game", "Abandon game", "Start game", "How to play"]) {
    await page.clock.runFor(GUARD);
    await game.press(name);
  }
  await expect(game.dialog).toContainText("The dead play on");
  await expect(game.dialog).toContainText("Tactician: learns your habits");
  await expect(game.cards).toHaveCount(4);
  await expect(page.locator("main").getByText("Got it")).toHaveCount(0);
});

test("a ghost guesses with the same two taps, spooks, and rises on its second right guess", async ({
  game,
}) => {
  const showdown = await begin(game, { names: FOUR });
  await game.press("Got it");
  let round = 0;
  while ((await showdown.conditions())[0] !== "dead") {
    await showdown.passAround(["jab", 1], ["smash", 0], ["smash", 0], ["smash", 0]);
    await showdown.expectRound(++round, "picking");
  }
  await expect(showdown.facts.first()).toContainText(/Mo smashed Sam.*Sam is dead, and plays on as a ghost/);
  await expect(game.cards.first().locator(".portrait")).toHaveAttribute("data-condition", "ghost");
  const haunt = async (hint, guess) => {
    await showdown.ready.click();
    await expect(game.page.getByText(hint)).toBeVisible();
    await guess();
    await showdown.passAround(["jab", 2], ["jab", 3], ["jab", 1]);
    await showdown.expectRound(++round, "picking");
  };

  await haunt("2 right guesses by round 8, and you rise", () => game.press("No guess"));
  expect(await showdown.moves()).toEqual(["1 jab 2", "2 jab 3", "3 jab 1"]);
  await haunt("2 right guesses by round 8, and you rise", () => showdown.pick("counter", 2));
  await expect(showdown.round).toContainText("Sam guessed wrong about Priya.");
  await haunt("2 right guesses by round 8, and you rise", () => showdown.pick("jab", 2));
  expect((await showdown.moves())[0]).toBe("0 jab 2 ghost");
  await expect(showdown.round).toContainText("Priya was spooked by Sam.");
  await expect(game.page.locator(".pick-panel")).toContainText("Damage x2");
  await haunt("One more right guess", () => showdown.pick("jab", 3));
  await expect(showdown.round).toContainText("Sam rises from the grave as a zombie!");
  await expect(game.conditions.first()).toHaveText("zombie");
});

test("an exported Showdown ends the same way elsewhere, and the ending covers it", async ({
  game,
  page,
  otherPhone,
}) => {
  const showdown = await begin(game, { names: TRIO });
  await showdown.autoplay(2);
  await showdown.passAround(["counter"]);
  await game.press("Menu", "Settings");
  const file = await game.download("Export");
  await page.keyboard.press("Escape");
  await otherPhone.open();
  await otherPhone.press("Menu", "Settings");
  await otherPhone.import(file);
  await expect(otherPhone.dialog).toContainText("a Showdown of 3, in round 3");
  await otherPhone.press("Replace");
  const copy = new ShowdownPage(otherPhone);
  await expect(copy.picked).toHaveText(["Sam"]);

  await Promise.all([showdown.autoplay(), copy.autoplay()]);
  const [winner, rounds] = [await game.winner.textContent(), await showdown.round.getAttribute("data-round")];
  await copy.expectRound(rounds, "over");
  await expect(otherPhone.winner).toHaveText(winner);
  expect(await copy.moves()).toEqual(await showdown.moves());
  await expect(page.getByText(`after ${rounds} rounds`)).toBeVisible();
  await expect(showdown.round).toContainText("is dead.");
  await expect(page.locator(".awards")).toContainText(/Mind reader|Hardest to read|Return to sender/);
  await game.press("The story");
  await expect(game.dialog.locator(".chart-axis")).toContainText(`Round ${rounds}`);
  await page.keyboard.press("Escape");

  await game.press("Play again");
  await showdown.expectRound(0, "picking");
  await expect(game.cards.filter({ hasText: "in the lead" })).toContainText(winner);
  await game.press("Menu", "Hall of fame");
  await expect(game.dialog.locator("tbody td:nth-child(2)")).toHaveText(["1", "1", "1"]);
  await expect(game.dialog.locator("tbody tr").first()).toContainText(winner);
});

test.describe("with full motion", () => {
  test.use(MOVING);

  /** Plays out a showing, and returns what each scene of it showed. */
  async function watch({ page, round }) {
    const look = () => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const scene = document.querySelector(".is-lit .spotlight") ?? document.querySelector(".report");
      const moved = document
        .getAnimations()
        .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
      return {
        name: scene.dataset.mood ?? "flurry",
        moves: all(".figure-move").map((card) => card.dataset.move ?? "hidden"),
        culprits: all(".culprits .portrait").length,
        text: scene.textContent,
        arrows: all(".arrows i").map((arrow) => arrow.dataset.move),
        conditions: all("[data-testid=player-condition]").map((word) => word.dataset.condition),
        kills: all(".badge.kills").length,
        moved: moved.filter((key) => !/offset|easing|composite|transform|opacity/i.test(key)),
      };
    };
    const scenes = [];
    let milliseconds = 0;
    while ((await round.getAttribute("data-phase")) === "showing") {
      const scene = await page.evaluate(look);
      expect(scene.moved).toEqual([]);
      if (scene.text !== scenes.at(-1)?.text) {
        scenes.push(scene);
      }
      await page.clock.runFor(STEP);
      milliseconds += STEP;
    }
    return { scenes, names: scenes.map(({ name }) => name), milliseconds };
  }
  /** Shorter than any scene. */
  const STEP = 1_000;

  async function playRound(showdown, ...picks) {
    for (const pick of picks) {
      await showdown.page.clock.runFor(GUARD);
      await showdown.ready.click();
      await showdown.page.clock.runFor(GUARD);
      await showdown.pick(...pick);
    }
    await showdown.page.clock.runFor(GUARD);
    await showdown.ready.click();
    return watch(showdown);
  }

  test("the main clash comes first, with its target's move last, and a condition changes when its blow lands", async ({
    game,
    page,
  }) => {
    await stopClock(page);
    const showdown = await begin(game, { names: FOUR }, { hurried: false });
    const { scenes, names } = await playRound(showdown, ["counter"], ["smash", 0], ["jab", 0], ["smash", 2]);
    expect(names).toEqual(["standoff", "caught", "flurry"]);
    const [standoff, caught, flurry] = scenes;
    expect(standoff.text).toContain("2 of you chose Sam!");
    expect([standoff.moves, caught.moves]).toEqual([
      ["smash", "jab", "hidden"],
      ["smash", "jab", "counter"],
    ]);
    expect(flurry.text).toContain("Mo smashed Priya");
    expect(flurry.arrows).toEqual(["smash"]);
    const hurt = ({ conditions }) => FOUR.filter((_, seat) => conditions[seat] !== "excellent");
    expect(scenes.map(hurt)).toEqual([[], ["Sam", "Alex"], ["Sam", "Alex", "Priya"]]);

    const pileOn = () => playRound(showdown, ["jab", 1], ["smash", 0], ["smash", 0], ["smash", 0]);
    let shown;
    do {
      shown = await pileOn();
    } while (!shown.names.includes("killed"));
    const before = shown.scenes.slice(0, shown.names.indexOf("killed"));
    expect(before.filter(({ conditions, kills }) => conditions.includes("dead") || kills > 0)).toEqual([]);
    expect(shown.scenes[before.length].culprits).toBe(3);
    await expect(page.locator(".badge.kills")).toHaveCount(3);
  });

  /** With these, both turn, and fall together once the stakes have risen. */
  const DICE = 3;

  test("a duel of Smashes raises the stakes and ends in a photo finish", async ({ game, page }) => {
    await stopClock(page);
    const showdown = await begin(game, { names: DUO }, { hurried: false, dice: DICE });
    const rounds = [];
    while ((await game.winner.count()) === 0) {
      rounds.push((await playRound(showdown, ["smash"], ["smash"])).names);
    }
    expect(rounds.map((names) => names.includes("stakes")).indexOf(true)).toBe(3);
    expect(rounds.flat()).toContain("turned");
    expect(rounds.at(-1).slice(2)).toEqual(["photo", "up"]);
    await expect(showdown.facts.first()).toHaveText("Everyone fell at once!");
    await expect(showdown.round).toContainText(`${await game.winner.textContent()} gets back up!`);
  });

  test("a round of thirty is shown within 15 seconds, and then a player has their own facts, and all on request", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await stopClock(page);
    const computers = NAMES.map((_, seat) => (seat > 0 ? "wildcard" : null));
    const showdown = await begin(game, { names: NAMES, computers }, { hurried: false });
    await page.clock.runFor(GUARD);
    await showdown.pick("counter");
    expect((await watch(showdown)).milliseconds).toBeLessThanOrEqual(15_000);
    await expect(showdown.facts).toHaveClass([/is-yours/, /is-yours/]);
    await page.clock.runFor(GUARD);
    await game.press("Everyone");
    expect(await game.dialog.locator(".facts > li").count()).toBeGreaterThan(15);
  });
});

for (const viewport of [PHONE, TELEVISION]) {
  test(`a round's facts shrink before they scroll, at ${viewport.width}px`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await page.clock.setFixedTime(new Date("2026-12-29T12:00:00"));
    const showdown = await begin(game, AGAINST_COMPUTERS);
    const isCutOffNeedlessly = (round) =>
      round.scrollHeight > round.clientHeight &&
      getComputedStyle(round.querySelector(".facts")).fontSize !== "13px";
    const checkRounds = async () => {
      for (const round of [1, 2, 3]) {
        await showdown.autoplay(round);
        expect(await showdown.round.evaluate(isCutOffNeedlessly), `round ${round}`).toBe(false);
      }
    };
    await checkRounds();
    await game.press("Menu", "Daily #1");
    await showdown.expectRound(0, "picking");
    await checkRounds();
  });
}

test("every pick sounds the same, and the showing does not", async ({ game, page }) => {
  await page.addInitScript(recordSenses);
  const showdown = await beginHeld(game, { names: FOUR });
  await page.waitForFunction(() => window.senses.audio[0]?.state === "running");
  const heard = [];
  for (const pick of [["jab", 1], ["smash", 0], ["counter"], ["counter"]]) {
    await showdown.passAround(pick);
    heard.push(await page.evaluate(() => window.senses.notes.splice(0)));
  }
  expect(heard[0]).not.toEqual([]);
  expect(heard.slice(1, 3)).toEqual([heard[0], heard[0]]);
  expect(heard[3].length).toBeGreaterThan(heard[0].length);
});
