import { readFileSync } from "node:fs";
import { blockStorage, fillStorage } from "../support/in-page.js";
import { after, modelGame } from "../support/model.js";
import { forfeits, SAVE_KEY, saveOf } from "../support/saves.js";
import { DUO, expect, FOUR, TRIO, test } from "./fixtures.js";

const goodSave = saveOf(after({ names: TRIO }, 7));

test("a page killed without warning comes back at the same turn and roll", async ({ game, page, newTab }) => {
  await game.open({ dice: 7 });
  await game.start(FOUR);
  const before = await game.autoplay({ turns: 20 });
  const browser = await page.context().newCDPSession(page);
  // No script runs after this, so nothing can be saved on the way out.
  await browser.send("Emulation.setScriptExecutionDisabled", { value: true });
  await page.close();

  const reopened = await newTab({ dice: 99 });
  await reopened.expectTurn(20);
  await expect(reopened.commit).toBeInViewport();
  expect([...before, ...(await reopened.autoplay())]).toEqual(modelGame({ names: FOUR, dice: 7 }).shown);
});

test("names typed in the lobby survive a reload", async ({ game }) => {
  await game.open();
  await game.enter(["Sam", "", "Pri"]);
  await game.reload();
  await expect(game.nameField(3)).toHaveValue("Pri");
});

test("everything that format 1 stored still opens", async ({ game, page }) => {
  await game.open({ save: readFileSync("tests/fixtures/save-v1.json", "utf8"), hurried: false });
  await game.expectTurn(37);
  await expect(game.conditions).toHaveText(
    "excellent,zombie,excellent,left,dead,average,very poor,zombie".split(","),
  );
  await expect(game.button("Unmute")).toBeVisible();
  await game.press("Menu", "New game", "Abandon game");
  await expect(game.nameField(3)).toHaveValue("محمد");
  await expect(page.getByLabel("Quick game")).toBeChecked();
  await game.press("Menu", "Hall of fame");
  await expect(game.dialog.getByRole("row", { name: "Sam" }).getByRole("cell")).toHaveText([
    "3",
    "2",
    "5",
    "1",
  ]);
});

test("with storage blocked, play goes on under a notice", async ({ game, page }) => {
  await page.addInitScript(blockStorage);
  await game.open();
  await game.start(DUO);
  await expect(game.notice).toContainText("not being saved");
  expect(await game.autoplay()).toEqual(modelGame({ names: DUO }).shown);
});

test("with storage full, play goes on, and is saved once there is room", async ({ game, page }) => {
  await game.resume({ names: DUO });
  await page.evaluate(fillStorage);
  await game.autoplay({ turns: 4 });
  await expect(game.notice).toContainText("not being saved");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.autoplay({ turns: 5 });
  await expect(game.notice).toBeEmpty();
  await game.reload();
  await game.expectTurn(5);
});

for (const [kind, save, reason] of [
  ["empty", "", "It is empty"],
  ["cut-off", goodSave.slice(0, 90), "cut off"],
  ["impossible", saveOf({ names: DUO, targets: [5] }), "move 1 breaks the rules"],
  ["newer", saveOf({ names: DUO }, { version: 5 }), "newer version"],
  ["overlong", saveOf({ names: DUO, targets: forfeits(2, 100_001) }), "100,000"],
]) {
  test(`a save that is ${kind} is explained and set aside`, async ({ game }) => {
    await game.open({ save });
    await expect(game.notice).toContainText(reason);
    await game.press("Dismiss");
    await expect(game.notice).toBeEmpty();
    await game.start(DUO);
    await game.attack(1);
    await game.reload();
    await game.expectTurn(1);
    await game.press("Menu", "Settings");
    expect(await game.download("Download set-aside save 1")).toBe(save);
  });
}

test("a second tab follows the first", async ({ game, newTab }) => {
  await game.resume({ names: TRIO });
  const second = await newTab();
  await game.attack(1);
  await second.expectTurn(1);
  await second.attack(2);
  await game.expectTurn(2);
});

for (const [change, table, turn, make] of [
  ["a turn", after({ names: DUO }, 3), 4, (game) => game.attack(1)],
  ["a rematch", after({ names: DUO }, -1), 0, (game) => game.autoplay().then(() => game.press("Play again"))],
  [
    "an import",
    after({ names: DUO }, 3),
    0,
    async (game) => {
      await game.press("Menu", "Settings");
      await game.import(saveOf({ names: TRIO }));
      await game.press("Replace");
    },
  ],
]) {
  test(`a tab that slept through ${change} adopts it, and drops its own action`, async ({ game, newTab }) => {
    await game.page.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await game.resume(table);
    const awake = await newTab();
    await make(awake);
    await awake.expectTurn(turn);
    const truth = await awake.stored();
    await expect.poll(() => game.stored()).toBe(truth);
    expect(await game.turn()).toBe(table.targets.length);

    await game.commit.click();
    await game.expectTurn(turn);
    await expect(game.names).toHaveText(await awake.names.allTextContents());
    expect(await game.stored()).toBe(truth);
  });
}

test("only the game's own key is touched, and it does not depend on the path", async ({
  game,
  page,
  host,
}) => {
  await page.addInitScript(() => localStorage.getItem("save") ?? localStorage.setItem("save", "theirs"));
  await game.open();
  await game.start(DUO);
  await game.attack(1);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([SAVE_KEY, "save"]);
  expect(await game.stored("save")).toBe("theirs");

  host.base = "/moved/";
  await page.goto(host.origin + host.base);
  await game.expectTurn(1);
});
