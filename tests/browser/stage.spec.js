// The game's screen, at every size that it is played on.
import { GamePage } from "../support/game-page.js";
import { startHost } from "../support/host.js";
import { after, findGame, has, modelGame } from "../support/model.js";
import { NAMES, saveOf } from "../support/saves.js";
import { touch } from "../support/touch.js";
import { DUO, expect, FOUR, MOVING, stopClock, TRIO, test } from "./fixtures.js";

test.use(MOVING);

const WHOLE = { ratio: 0.99 };
const fontSize = (part) => part.evaluate((part) => Number.parseFloat(getComputedStyle(part).fontSize));

test("a hit and a miss differ in colour, shape and word", async ({ game }) => {
  const { table } = findGame(
    { names: DUO },
    ({ shown }) => shown[0].outcome === "hit" && shown[1].outcome === "miss",
  );
  const look = (word) => [
    getComputedStyle(word.parentElement).backgroundColor,
    getComputedStyle(word, "::before").clipPath,
    getComputedStyle(word, "::after").content,
  ];
  await game.resume(table);
  const looks = [];
  for (const seat of [1, 0]) {
    await game.attack(seat);
    looks.push(...(await game.outcome.locator(".big-word").evaluate(look)));
  }
  expect(new Set(looks).size).toBe(6);
});

test("a zombie falls apart as it is hit, and the toolbar counts rounds and players", async ({
  game,
  page,
}) => {
  const { table, shown, targets } = findGame(
    { names: DUO },
    (model) => has(model, "turned", "destroyed") && !model.zombieWon,
  );
  const turning = shown.findIndex(({ outcome }) => outcome === "turned");
  const portrait = game.cards.nth(targets[turning]).locator(".portrait");
  await game.resume(after(table, turning + 1));
  const fresh = await portrait.innerHTML();
  await game.autoplay({ turns: shown.length - 1, drawn: false });
  expect(await portrait.innerHTML()).not.toBe(fresh);
  await expect(page.locator(".progress")).toHaveText(`Round ${Math.ceil(shown.length / 2)} 2 left`);
});

test("typing replaces a name that the page filled in", async ({ game, page }) => {
  await game.resume({ names: DUO });
  await game.target.tap();
  await page.keyboard.type("Sam");
  await expect(game.target).toHaveValue("Sam");
});

for (const [width, height] of [
  [802, 293],
  [667, 331],
  [375, 553],
]) {
  for (const rules of ["Classic", "Brawl"]) {
    test(`at ${width}x${height} four cards and the way to act are in view: ${rules}`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      const table = { names: FOUR, computers: [null, "bully", "avenger", "wildcard"] };
      await game.resume(table, { game: null, brawl: rules === "Brawl" });
      await game.press("Start game");
      await game.cards.nth(1).click();
      await game.commit.click();
      await game.expectTurn(4);
      for (const part of [...(await game.cards.all()), game.outcome, game.commit]) {
        await expect(part).toBeInViewport(WHOLE);
      }
    });
  }
}

test("with 3 of 30 left, those three are in view", async ({ game, page }) => {
  const inPlay = ({ conditions }) => conditions.filter((word) => word !== "dead").length;
  await page.setViewportSize({ width: 375, height: 553 });
  await game.resume(
    after({ names: NAMES }, modelGame({ names: NAMES }).shown.findIndex((turn) => inPlay(turn) === 3) + 1),
  );
  const standing = game.cards.filter({ hasNotText: "dead" });
  await expect(standing).toHaveCount(3);
  for (const card of await standing.all()) {
    await expect(card).toBeInViewport(WHOLE);
  }
});

const SCROLLS = {
  async wheel({ cards, page }) {
    await cards.first().hover();
    await page.mouse.wheel(0, 2000);
  },
  async finger({ cards, page }) {
    const { x, y } = await cards.nth(7).boundingBox();
    const devtools = await page.context().newCDPSession(page);
    await touch(devtools, "touchStart", { x: x + 20, y: y + 20 });
    for (let distance = 0; distance < 280; distance += 40) {
      await touch(devtools, "touchMove", { x: x + 20, y: y - distance });
    }
    await touch(devtools, "touchEnd");
  },
};

for (const [means, scroll] of Object.entries(SCROLLS)) {
  test(`the board stays where a ${means} has scrolled it, for a few seconds`, async ({ game, page }) => {
    await stopClock(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await game.resume({ names: NAMES, computers: NAMES.map(() => "wildcard") }, { hurried: false });
    await scroll(game);
    await expect(game.cards.last()).toBeInViewport(WHOLE);
    await page.clock.runFor(3000);
    expect(await game.turn()).toBeGreaterThan(0);
    await expect(game.cards.last()).toBeInViewport(WHOLE);
    await page.clock.runFor(4000);
    await expect(page.locator("[aria-current=true]")).toBeInViewport(WHOLE);
  });
}

test("on a tablet no card is more than 1.7 times as tall as it is wide", async ({ game, page }) => {
  await game.resume({ names: TRIO });
  for (const [width, height] of [
    [820, 1180],
    [1180, 820],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    const card = await game.cards.first().boundingBox();
    expect(card.height / card.width).toBeLessThanOrEqual(1.7);
  }
});

test("a television has large words and a full-screen button", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.resume(after({ names: NAMES.slice(0, 8), computers: [null, ...Array(7).fill("bully")] }, 8));
  expect(await fontSize(game.outcome.locator(".outcome-facts"))).toBeGreaterThanOrEqual(40);
  expect(await fontSize(page.getByRole("heading", { level: 1 }))).toBeGreaterThanOrEqual(40);
  await game.press("Full screen");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
});

test("the game carries on when full screen is refused", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.resume({ names: DUO });
  await page.evaluate(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Not allowed"));
  });
  await game.press("Full screen");
  await game.attack(1);
});

test("long names shrink to stay whole", async ({ game }) => {
  await game.resume({ names: ["Christopher", "Christophine", ...NAMES.slice(0, 10)] });
  const lines = (name) => {
    const parts = name.children.length > 0 ? [...name.children] : [name];
    const tops = parts.flatMap((part) => {
      const range = new Range();
      range.selectNodeContents(part);
      return [...range.getClientRects()].map(({ top }) => Math.round(top));
    });
    return parts.some((part) => part.scrollWidth > part.clientWidth) ? "cut" : new Set(tops).size;
  };
  expect([await game.names.nth(0).evaluate(lines), await game.names.nth(1).evaluate(lines)]).toEqual([1, 1]);
});

test("Start game and the game's length are seen together with 30 players", async ({ game, page }) => {
  await game.resume({ names: NAMES }, { game: null });
  await game.button("Start game").evaluate((button) => button.scrollIntoView({ block: "center" }));
  await expect(game.button("Start game")).toBeInViewport(WHOLE);
  await expect(page.getByText(/^About \d+ turns/)).toBeInViewport(WHOLE);
});

test("a frame that cannot scroll still scrolls to the end of a screen", async ({ page, host }) => {
  const frame = `<!doctype html><iframe src="${host.url}" width="370" height="500" scrolling="no"></iframe>`;
  const portal = await startHost({ base: "/", files: new Map([["index.html", Buffer.from(frame)]]) });
  const game = new GamePage(page, portal.url, page.frameLocator("iframe"));
  await game.open({ save: saveOf({ names: NAMES.slice(0, 12) }, { game: null }) });
  const scrollTo = async (text) => {
    await expect(game.within.getByText(text)).not.toBeInViewport();
    await page.mouse.move(190, 250);
    await page.mouse.wheel(0, 5000);
    await expect(game.within.getByText(text)).toBeInViewport();
  };
  await scrollTo("More rules");
  await game.press("Start game");
  await game.autoplay({ drawn: true });
  await scrollTo("How the table ended");
  portal.stop();
});
