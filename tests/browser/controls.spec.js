// The check that every control is used. These pages' notes stay out of the run's own.
import { unusedControls } from "../controls/unused.js";
import { watchControls } from "../controls/watch.js";
import { GamePage } from "../support/game-page.js";
import { expect, test } from "./fixtures.js";

test("a control is unused until a real press or change, in the place where it is", async ({
  browser,
  host,
}) => {
  const [context, notes] = [await browser.newContext(), []];
  await watchControls(context, notes);
  const game = new GamePage(await context.newPage(), host.url);
  const unused = (label) => expect.poll(() => unusedControls(notes).filter((line) => line.includes(label)));
  await game.open();

  await game.page
    .locator("main > *")
    .evaluate((lobby) => lobby.insertAdjacentHTML("beforeend", "<button>Novel</button>"));
  await game.button("Novel").dispatchEvent("click");
  await game.nameField(1).click();
  await unused(" name”").toEqual(["lobby: “Player 2 name”"]);
  await unused("Novel").toEqual(["lobby: “Novel”"]);
  await game.press("Novel");
  await game.nameField(1).fill("Sam");
  await unused("Novel").toEqual([]);
  await unused(" name”").toEqual([]);

  await game.press("Language", "Close", "Menu");
  await unused(": “Language”").toEqual(["dialog “Menu”: “Language”"]);
  await context.close();
});
