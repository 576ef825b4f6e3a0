import { readFileSync } from "node:fs";
import { modelGame } from "../support/model.js";
import { expect, TRIO, test } from "./fixtures.js";

/** Does what a browser's translation does, now and after every change, and marks each text with a ¶. */
function translate() {
  const swapAll = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      texts.push(walker.currentNode);
    }
    for (const text of texts.filter(({ data }) => data.trim())) {
      if (!text.parentElement.closest("[translate=no], font, script, style, svg")) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: `¶${text.data}` }));
      }
    }
  };
  swapAll();
  new MutationObserver(swapAll).observe(document.body, { subtree: true, childList: true });
}

test("a whole game can be played with the browser's translation on", async ({ game, page }) => {
  const { shown, winner } = modelGame({ names: TRIO });
  await game.resume({ names: TRIO });
  await page.evaluate(translate);
  await expect(page.locator(".title p")).toContainText("¶");
  await game.attack(1);
  await expect(game.acting).toHaveText("Alex");
  expect(await game.autoplay()).toEqual(shown.slice(1));
  await expect(game.winner).toHaveText(winner);
});

test.describe(() => {
  // The policy does not apply to an extension.
  test.use({ bypassCSP: true });

  test("Dark Reader leaves the names and pictures as they were", async ({ game, page }) => {
    await game.resume({ names: TRIO });
    const look = () => game.cards.first().screenshot({ animations: "disabled" });
    const before = await look();
    await page.evaluate(readFileSync("node_modules/darkreader/darkreader.js", "utf8"));
    await page.evaluate(() => window.DarkReader.enable({}));
    expect(await page.evaluate(() => window.DarkReader.isEnabled())).toBe(true);
    expect((await look()).equals(before)).toBe(true);

    // This shows that the engine runs here, and that the page's lock is what holds it off.
    await page.evaluate(() => {
      window.DarkReader.disable();
      document.querySelector("meta[name=darkreader-lock]").remove();
      window.DarkReader.enable({});
    });
    await expect.poll(async () => (await look()).equals(before)).toBe(false);
  });
});

test("cancelling the file picker leaves the settings open", async ({ game, page }) => {
  await game.open();
  await game.press("Menu", "Settings");
  await page.getByLabel("Import").dispatchEvent("cancel", { bubbles: true });
  await expect(game.button("Export")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.dialog).toBeHidden();
});
