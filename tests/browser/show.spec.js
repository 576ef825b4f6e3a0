// The wind-up, the big moments, the television, the announcer and the scoreboard.
import { TELEVISION } from "../support/chromium.js";
import { after, findGame, has } from "../support/model.js";
import { expectTurn } from "../support/party.js";
import { DUO, expect, MOVING, stopClock, TRIO, test } from "./fixtures.js";

/** In the page: these voices, with all that they are told in `window.speech`. */
function stubVoices(voices) {
  const speech = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel: () => speech.push("cancel"),
    speak: ({ text, voice }) => speech.push(`${voice.name}: ${text}`),
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  const SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(window, { speech, voices, SpeechSynthesisUtterance });
}

const voice = (name, lang, localService) => ({ name, lang, localService, voiceURI: name, default: true });
const speech = ({ page }) => page.evaluate(() => window.speech);

test.describe("with motion", () => {
  test.use(MOVING);

  test("a hit and a miss look the same until they land, and are saved at the tap", async ({
    game,
    otherPhone,
  }) => {
    const pages = [];
    for (const [phone, outcome] of [
      [game, "hit"],
      [otherPhone, "miss"],
    ]) {
      const { table } = findGame({ names: DUO }, ({ shown }) => shown[0].outcome === outcome);
      await stopClock(phone.page);
      await phone.resume(table, { hurried: false });
      const stored = await phone.stored();
      await phone.commit.click();
      await phone.page.clock.runFor(490);
      await expect(phone.page.locator(".wind-up")).toContainText("Sam winds up");
      expect(await phone.stored()).not.toBe(stored);
      pages.push(await phone.page.locator("#app").innerHTML());
      await phone.page.clock.runFor(20);
      await expect(phone.outcome).toHaveAttribute("data-outcome", outcome);
      await expect(phone.acting).toHaveText("Alex");
    }
    expect(pages[0]).toContain('data-turn="0"');
    expect(pages[1]).toBe(pages[0]);
  });

  test("a death and then the final duel have their moments, and the last two face each other", async ({
    game,
    page,
  }) => {
    const { table, shown } = findGame({ names: TRIO }, (it) => has(it, "killed") && !has(it, "turned"));
    const death = shown.findIndex(({ outcome }) => outcome === "killed");
    await game.resume(after(table, death));
    await game.autoplay({ turns: death + 1 });
    await expect(page.locator(".moment")).toHaveText(["K.O.!", /Final duel/]);
    await expect(page.locator(".moment[data-kind=duel]")).toHaveCSS("opacity", "1");

    await game.reload();
    await expect(page.locator(".moment")).toHaveCount(0);
    const [first, second] = await game.cards
      .and(page.locator(":not(.is-out)"))
      .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
    const middle = page.viewportSize().width / 2;
    expect([first.top, first.right < middle - 15, second.left > middle + 15]).toEqual([
      second.top,
      true,
      true,
    ]);
  });
});

test("the announcer is offered only with a local voice for the language, and never queues", async ({
  game,
  page,
}) => {
  await page.addInitScript(stubVoices, [voice("Cloud", "en-US", false), voice("Hans", "de-DE", true)]);
  await game.resume({ names: DUO });
  await game.press("Menu", "Settings");
  await expect(page.getByLabel("Computer turns")).toBeVisible();
  await expect(page.getByLabel("Announcer")).toHaveCount(0);
  await page.evaluate(
    (local) => {
      window.voices.push(local);
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    },
    voice("Daisy", "en_GB", true),
  );
  await page.getByLabel("Announcer").check();
  await game.press("Close");

  const expected = ["cancel", "Daisy: Welcome to the fight!"];
  for (const seat of [1, 0]) {
    await game.attack(seat);
    const sentences = await game.outcome.locator("p").allTextContents();
    expected.push("cancel", `Daisy: ${sentences.join(" ")}`);
  }
  expect((await speech(game)).filter((said) => said !== "cancel" && said !== "Daisy: ")).toEqual(
    expected.filter((said) => said !== "cancel"),
  );
  expect((await speech(game)).filter((_, index) => index % 2 === 0)).not.toContainEqual(
    expect.stringContaining("Daisy"),
  );
});

test("the announcer takes an ordinary voice, keeps one that is chosen, and speaks in the first tap", async ({
  game,
  page,
}) => {
  const novelty = {
    ...voice("Bubbles", "en-US", true),
    voiceURI: "com.apple.speech.synthesis.voice.Bubbles",
  };
  await page.addInitScript(stubVoices, [
    novelty,
    voice("Pico", "eng-GB-f000", true),
    voice("Samantha", "en-US", true),
  ]);
  await game.resume({ names: DUO });
  await game.press("Menu", "Settings");
  await page.getByLabel("Announcer").check();
  expect((await speech(game)).at(-1)).toBe("Samantha: Welcome to the fight!");
  await page.getByLabel("Voice", { exact: true }).selectOption("Pico");
  await game.press("Hear it");
  expect((await speech(game)).filter((said) => said === "Pico: Welcome to the fight!")).toHaveLength(2);
  await game.reload();
  await game.press("Menu");
  expect(await speech(game)).toEqual(["cancel", "Pico: "]);
});

test("a television shows the fight and announces it, and its captain hurries the computers", async ({
  party,
}) => {
  const before = (page) => page.addInitScript(stubVoices, [voice("Daisy", "en-GB", true)]);
  const [television, ann] = await party.aroundTelevision(["Ann"], { before, hurried: false });
  await television.press("Announcer");
  await expect(ann.button("Announcer")).toHaveCount(0);
  for (const players of [2, 3, 4]) {
    await ann.press("Add computer");
    await expect(ann.page.locator(".members > li")).toHaveCount(players);
  }
  await ann.press("Start game", "Faster", "Slower");
  await expect(ann.button("Faster")).toBeVisible();
  await ann.attack(1);
  await expect(television.page.locator(".turn-panel").getByRole("button")).toHaveCount(0);
  await ann.press("Skip to my turn");
  await expectTurn([television, ann], 4);
  const stage = await television.outcome.boundingBox();
  expect(stage.width * stage.height).toBeGreaterThan(0.35 * TELEVISION.width * TELEVISION.height);
  await expect(television.page.locator(".recap")).toBeHidden();
  expect(await speech(television)).toContainEqual(expect.stringMatching(/^Daisy: Ann /));

  await television.press("Stop the announcer");
  expect((await speech(television)).at(-1)).toBe("cancel");
});

test("from the second game on, the score is a scoreboard with the leader first", async ({ game, page }) => {
  await game.open();
  await game.start(TRIO);
  const winners = [];
  for (const isLast of [false, true]) {
    await game.autoplay();
    winners.push(await game.winner.textContent());
    await expect(page.locator(".scoreboard")).toHaveCount(Number(isLast));
    if (!isLast) {
      await game.press("Play again");
      await game.expectTurn(0);
    }
  }
  const places = page.locator(".scoreboard li");
  const shown = await places.evaluateAll((all) => all.map((it) => [it.textContent, Number(it.dataset.wins)]));
  const score = TRIO.map((name) => [name, winners.filter((it) => it === name).length]);
  expect(shown).toEqual(score.sort(([, a], [, b]) => b - a));
  await expect(places.last()).toBeInViewport({ ratio: 1 });
});
