import { after, findGame, has, modelGame } from "../support/model.js";
import { encodeGame, SAVE_KEY } from "../support/saves.js";
import { DUO, expect, FOUR, MOVING, TRIO, test } from "./fixtures.js";

test.use(MOVING);

const EVERY_OUTCOME = ["miss", "hit", "forfeit", "killed", "turned", "destroyed"];

for (const zombieWon of [false, true]) {
  test(`a whole game with every outcome, won by ${zombieWon ? "a zombie" : "the living"}`, async ({
    game,
  }) => {
    const isWanted = (model) => has(model, ...EVERY_OUTCOME) && model.zombieWon === zombieWon;
    const model = findGame({ names: FOUR, mixed: true }, isWanted);
    await game.open({ dice: model.table.dice });
    await game.start(FOUR);

    expect(await game.autoplay({ mixed: true, drawn: true })).toEqual(model.shown);
    await expect(game.winner).toHaveText(model.winner);
    await game.expectTurn(model.shown.length);
    await expect(game.names).toHaveText(FOUR);
    await expect(game.acting).toHaveCount(0);
  });
}

test("both house rules are played, kept over a reload and explained", async ({ game, page }) => {
  const isWanted = (model) => has(model, "turned", "destroyed");
  const model = findGame({ names: FOUR, quick: true, literal: true }, isWanted);
  await game.open({ dice: model.table.dice });
  await game.enter(FOUR);
  await expect(page.getByText("About 55 turns")).toBeVisible();
  await page.getByLabel("Quick game").check();
  await expect(page.getByText("About 30 turns")).toBeVisible();
  await page.getByText("More rules").click();
  await page.getByLabel("Zombies need a kill before they can hurt").check();
  await game.press("Start game");
  await game.expectTurn(0);
  await game.reload();

  await game.press("How to play");
  await expect(game.dialog.getByRole("row", { name: "excellent" })).toContainText("50");
  await expect(game.dialog).toContainText("zombies need a kill");
  await game.press("Close");
  expect(await game.autoplay()).toEqual(model.shown);
});

test("a first visit says what this is and what to do", async ({ game, page }) => {
  await game.open();
  await expect(page.getByText("Attack your friends, on one phone or many")).toBeInViewport();
  await game.start(TRIO);

  await expect(game.conditions).toHaveText(["excellent", "excellent", "excellent"]);
  await expect(game.acting).toHaveText("Sam");
  await expect(game.commit).toHaveText("Tap a player to attack");
  await expect(page.getByText("Next: Alex")).toBeVisible();
});

test("a turn is two taps, and the next starts with no target", async ({ game }) => {
  await game.resume({ names: TRIO });
  await game.cards.nth(2).tap();
  await expect(game.target).toHaveValue("Priya");
  await expect(game.target).not.toBeFocused();
  await expect(game.commit).toHaveText("Sam attacks Priya");

  await game.commit.tap();
  await game.expectTurn(1);
  await expect(game.acting).toHaveText("Alex");
  await expect(game.target).toHaveValue("");
});

test("a sole opponent is chosen already, and only typing your own name forfeits", async ({ game }) => {
  await game.resume({ names: DUO });
  await game.cards.first().tap();
  await expect(game.alert).toContainText("That’s you!");
  await expect(game.commit).toHaveText("Sam attacks Alex");
  await game.target.fill("Sam");
  await expect(game.commit).toHaveText("Sam forfeits the turn");
  await game.commit.tap();
  await expect(game.outcome).toHaveAttribute("data-outcome", "forfeit");
  await expect(game.target).toHaveValue("Sam");
});

test("an empty, unknown or dead target is a slip, not a turn", async ({ game }) => {
  const model = findGame({ names: TRIO }, ({ shown }) => shown.at(-3).conditions[0] === "dead");
  await game.resume(after(model.table, -2));
  await game.cards.first().tap();
  await expect(game.alert).toContainText("Sam is dead");
  for (const [typed, reason] of [
    ["", "First tap a card"],
    ["Nobody", "Nobody here has that name"],
    ["sam", "Sam is dead"],
  ]) {
    await game.target.fill(typed);
    await game.commit.click();
    await expect(game.alert).toContainText(reason);
    await game.expectTurn(model.shown.length - 2);
  }
});

test("a hit that changes no word says so, and leaves a plaster", async ({ game }) => {
  const { shown, targets } = modelGame({ names: DUO });
  const wordAt = (turn, seat) => shown[turn]?.conditions[seat];
  const turn = targets.findIndex(
    (seat, turn) =>
      shown[turn].outcome === "hit" &&
      wordAt(turn, seat) === "critical" &&
      wordAt(turn - 1, seat) === "critical",
  );
  const seat = targets[turn];
  await game.resume(after({ names: DUO }, turn));
  await expect(game.cards.nth(seat).getByRole("img", { name: "in this condition" })).toHaveCount(0);
  await game.attack(seat);

  await expect(game.outcome).toContainText(`${DUO[1 - seat]} hit ${DUO[seat]}: hurt, but still critical.`);
  await expect(game.cards.nth(seat).getByRole("img", { name: "1 hit in this condition" })).toBeVisible();
});

test("a zombie's card shows its kills and multiplier", async ({ game }) => {
  const isWanted = ({ players, winner, zombieWon }) =>
    zombieWon && players.find(({ name }) => name === winner).kills === 3;
  const model = findGame({ names: FOUR }, isWanted);
  await game.resume(after(model.table, -1));
  await expect(game.cards.filter({ hasText: model.winner })).toContainText(/zombie.*x2 damage.*2 kills/);
});

test("the log has every turn, newest first", async ({ game }) => {
  await game.resume({ names: TRIO });
  await game.forfeit();
  await game.attack(2);
  await game.press("Menu", "Log");
  await expect(game.dialog.getByRole("listitem")).toHaveText([
    /^2Alex (hit|missed) Priya/,
    "1Sam forfeited the turn.",
  ]);
});

for (const [moment, turns] of [
  ["a hit", modelGame({ names: DUO }).shown.findIndex(({ outcome }) => outcome === "hit")],
  ["the last blow", -1],
]) {
  test(`however slow the phone, ${moment} changes every word, picture and the save at once`, async ({
    game,
    page,
  }) => {
    const { shown, winner } = modelGame({ names: DUO });
    await game.resume(after({ names: DUO }, turns));
    const firstRender = await page.evaluate((key) => {
      // Every look at the clock finds that a second has gone.
      let now = Date.now();
      Date.now = () => {
        now += 1000;
        return now;
      };
      const all = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)];
      const rendered = new Promise((resolve) => {
        const shown = () => ({
          outcome: all("outcome")[0].dataset.outcome,
          conditions: all("player-condition").map((word) => word.textContent),
          portraits: all("player-card").map((card) => card.querySelector(".portrait").dataset.condition),
          scene: document.querySelector(".blow").dataset.kind,
          winner: all("winner")[0]?.textContent,
        });
        // The wind-up is drawn first, and changes none of these.
        const before = JSON.stringify(shown());
        const look = () => {
          if (JSON.stringify(shown()) !== before) {
            resolve({ ...shown(), game: JSON.parse(localStorage.getItem(key)).game });
          }
        };
        new MutationObserver(look).observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
        });
      });
      all("attack")[0].click();
      return rendered;
    }, SAVE_KEY);
    expect(firstRender).toEqual({
      ...shown.at(turns),
      portraits: shown.at(turns).conditions.map((word) => word.replace(" ", "-")),
      scene: shown.at(turns).outcome,
      winner: turns === -1 ? winner : undefined,
      game: encodeGame(after({ names: DUO }, turns + 1 || Infinity)),
    });
  });
}
