// A Showdown on a television, and what its showing gives away.
import { recordSenses } from "../support/in-page.js";
import { ShowdownPage } from "../support/showdown-page.js";
import { findTelevisionFaults } from "./faults.js";
import { expect, MOVING, test } from "./fixtures.js";

const SIZES = [
  { width: 960, height: 540 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** In the page: keeps what is shown, said, played and felt by the end of the first standoff. */
function keepStandoff() {
  let latest;
  new MutationObserver(() => {
    if (document.querySelector(".is-standoff")) {
      const markup = document.querySelector(".screen").innerHTML;
      const told = document.querySelector("[aria-live]").textContent;
      latest = JSON.stringify({ markup, told, title: document.title, ...window.senses, audio: undefined });
    } else if (latest) {
      window.standoff ??= latest;
    } else {
      for (const heard of Object.values(window.senses).filter(Array.isArray)) {
        heard.length = heard === window.senses.audio ? heard.length : 0;
      }
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

test("until the target's move turns over, no screen depends on it", async ({ party }) => {
  const before = async (page) => {
    await page.addInitScript(recordSenses);
    await page.addInitScript(keepStandoff);
  };
  const standoffs = [];
  for (const answer of [["counter"], ["smash", 1]]) {
    const screens = await party.aroundTelevision(["Rita", "Sam", "Mo"], { before, hurried: false });
    const [television, rita, sam, mo] = screens.map((screen) => new ShowdownPage(screen));
    const code = await television.game.roomCode.textContent();
    await television.start();
    await rita.pick(...answer);
    await sam.pick("smash", 0);
    await expect(television.picked).toHaveCount(2);
    await mo.pick("jab", 0);
    await expect(television.spotlight).toContainText("2 of you chose Rita!");
    const kept = screens.map(({ page }) =>
      page.waitForFunction(() => window.standoff).then((it) => it.jsonValue()),
    );
    await expect(television.page.locator(".clash-target .figure-move")).toHaveAttribute(
      "data-move",
      answer[0],
    );
    standoffs.push((await Promise.all(kept)).map((text) => text.replaceAll(code, "")));
  }
  expect(standoffs[1]).toEqual(standoffs[0]);
});

for (const players of [8, 30]) {
  test(`a television fits its lobby, its game and its final screen, with ${players} seats`, async ({
    party,
  }) => {
    const [television, ann] = await party.aroundTelevision(["Ann"]);
    const [screen, phone] = [television, ann].map((it) => new ShowdownPage(it));
    const expectFit = async (where) => {
      for (const size of SIZES) {
        await television.page.setViewportSize(size);
        expect
          .soft(await television.page.evaluate(findTelevisionFaults), `${where}, ${size.width}`)
          .toEqual([]);
      }
    };
    await expect(television.page.getByRole("textbox")).toHaveCount(0);
    await television.press("Room options", ...Array(players - 1).fill("Add computer"), "Close");
    await television.page.getByRole("radio", { name: /^Showdown/ }).check();
    await expectFit("lobby");
    await television.press("Start game");
    await phone.expectRound(0, "picking");
    await phone.autoplay(3);
    await screen.expectRound(3, "picking");
    await expectFit("picking");
    expect(await screen.arrows.count()).toBeGreaterThan(1);
    await expect(screen.facts.first()).not.toBeInViewport();
    await phone.autoplay();
    await expect(television.winner).toBeVisible();
    await expect(television.page.getByText("How the table ended")).toBeHidden();
    await expectFit("final screen");
  });
}

test.describe("with full motion", () => {
  test.use(MOVING);

  test("a phone gives its screen to its owner, and one that reloads does not run ahead", async ({
    party,
  }) => {
    const screens = await party.aroundTelevision(["Rita", "Sam", "Mo", "Jo"], { hurried: false });
    const [television, rita, sam, mo, jo] = screens.map((screen) => new ShowdownPage(screen));
    await television.start();
    await Promise.all([rita.pick("jab", 1), sam.pick("jab", 0), mo.pick("jab", 0), jo.pick("counter")]);
    await television.expectRound(0, "showing");
    await jo.game.reload();
    await jo.expectRound(0, "showing");
    await expect(jo.spotlight).toContainText("You countered nobody, and toppled over.");
    await jo.expectRound(1, "picking");
  });
});
