import { readFileSync } from "node:fs";
import { DUO, expect, TRIO, test } from "./fixtures.js";

// The crate's tests run this same table against the Unicode crates.
const table = JSON.parse(readFileSync("crates/game-logic/tests/data/names.json", "utf8"));

test.beforeEach(({ game }) => game.open());

test("the same name twice is refused at its field", async ({ game }) => {
  for (const pair of table.same) {
    await game.enter(pair);
    await game.press("Start game");
    await expect(game.nameField(2), `${pair}`).toHaveAccessibleDescription(/already/);
    await expect(game.nameField(2)).toHaveValue(pair[1]);
    await expect(game.alert).toHaveCount(1);
  }
});

test("a target is matched however its name is typed", async ({ game }) => {
  for (const [name, typed] of table.same) {
    await game.start(["First", "Second", name]);
    await game.target.fill(typed);
    await expect(game.cards.last(), typed).toHaveAttribute("aria-pressed", "true");
    await game.press("Menu", "New game", "Abandon game");
  }
});

test("names that only look alike can play together", async ({ game }) => {
  const names = table.different.flat();
  await game.start(names);
  expect(await game.names.allTextContents()).toEqual(names);
});

test("a blank, overlong or unprintable name is refused with the reason", async ({ game }) => {
  // An empty field plays as its character.
  for (const { typed, times = 1, because } of table.refused.filter(({ typed }) => typed !== "")) {
    await game.enter(["Sam", typed.repeat(times)]);
    await game.press("Start game");
    await expect(game.alert).toContainText(because);
    await expect(game.nameField(2)).toHaveAccessibleDescription(new RegExp(because));
    await expect(game.nameField(2)).toBeFocused();
  }
});

test("unusual names are shown as typed, and stay inside their cards", async ({ game, page }) => {
  await game.start(table.allowed);
  await game.reload();
  expect(await game.names.allTextContents()).toEqual(table.allowed);

  const spillsOut = (name) => {
    const [inner, card] = [name, name.closest("li")].map((element) => element.getBoundingClientRect());
    const isClipped = name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2;
    return isClipped || inner.left < card.left || inner.right > card.right || inner.bottom > card.bottom;
  };
  for (const [seat, name] of table.allowed.entries()) {
    await game.attack((seat + 1) % table.allowed.length);
    await expect(game.outcome.locator("bdi").first()).toHaveText(name);
    expect(await game.names.nth(seat).evaluate(spillsOut), name).toBe(false);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

/** Where each of these characters is first drawn in an element. */
function leftEdgesOf(element, characters) {
  return characters.map((character) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(character)) {}
    const range = new Range();
    range.setStart(texts.currentNode, texts.currentNode.data.indexOf(character));
    range.setEnd(texts.currentNode, range.startOffset + 1);
    return range.getBoundingClientRect().left;
  });
}

test("two right-to-left names keep their places and their punctuation in a sentence", async ({ game }) => {
  // A name's last mark belongs on its left, but goes to its right unless the name is isolated.
  await game.start(["محمد!", "שרה?"]);
  await game.attack(1);
  await expect(game.outcome.locator("bdi[translate=no]")).toHaveText(["محمد!", "שרה?"]);
  const [attacker, exclamation, target, question, colon] = await game.outcome
    .locator(".outcome-facts")
    .evaluate(leftEdgesOf, ["م", "!", "ש", "?", ":"]);
  const leftToRight = [exclamation, attacker, question, target, colon];
  expect(leftToRight).toEqual(leftToRight.toSorted((one, other) => one - other));
});

test("a bad number of players gets the range, and keeps the names", async ({ game }) => {
  await game.enter(TRIO);
  for (const count of ["", "1", "-3", "2.5", "1e9", "999"]) {
    await game.count.fill(count);
    await game.press("Start game");
    await expect(game.alert, count).toHaveText(/from 2 to 30/);
    await expect(game.nameField(3)).toHaveValue("Priya");
  }
  await game.count.fill("2");
  await game.count.fill("3");
  await game.press("Start game");
  await expect(game.names).toHaveText(TRIO);
});

test("Enter that confirms an IME word submits nothing", async ({ game, page }) => {
  const browser = await page.context().newCDPSession(page);
  const enter = (windowsVirtualKeyCode) =>
    browser.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode,
    });
  await game.enter(DUO);
  await enter(229);
  await browser.send("Input.imeSetComposition", { text: "や", selectionStart: 1, selectionEnd: 1 });
  await enter(13);
  await browser.send("Input.insertText", { text: "山" });
  await expect(game.nameField(2)).toHaveValue("Alex山");

  await enter(13);
  await game.target.focus();
  await enter(229);
  await game.expectTurn(0);
  await enter(13);
  await game.expectTurn(1);
});

test("the caret holds mid-name, also while two rows are equal", async ({ game, page }) => {
  await game.enter(["Sam", "Sm"]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("alem");
  await expect(game.nameField(2)).toHaveValue("Salemm");
  await expect(game.nameField(1)).toHaveValue("Sam");
});

test("text stays with its row when a middle one is removed", async ({ game }) => {
  await game.enter(TRIO);
  const third = await game.nameField(3).elementHandle();
  await game.press("Remove player 2");
  await expect(game.nameField(2)).toHaveValue("Priya");
  expect(await game.nameField(2).evaluate((field, third) => field === third, third)).toBe(true);
  await expect(game.count).toHaveValue("2");
});
