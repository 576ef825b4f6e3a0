import { recordSenses } from "../support/in-page.js";
import { after, findGame, has } from "../support/model.js";
import { NAMES } from "../support/saves.js";
import { DUO, expect, FOUR, land, MOVING, setHidden, stopClock, test, wakeAudio } from "./fixtures.js";

test.use(MOVING);

const dramatic = findGame({ names: FOUR, mixed: true }, (model) => has(model, "forfeit", "killed", "turned"));

test.beforeEach(({ page }) => page.addInitScript(recordSenses));

/** What has been heard and felt since the last call, and what is moving. */
function takeSenses() {
  const animations = document.getAnimations();
  const changed = animations.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
  return {
    sound: window.senses.notes.splice(0).join(),
    vibration: window.senses.vibrations.splice(0).join(),
    animation: [...new Set(animations.map(({ animationName }) => animationName))].sort().join(),
    properties: [...new Set(changed)].filter((key) => !/offset|easing|composite/i.test(key)),
  };
}

async function sensesOfEachMoment(game) {
  await game.resume(dramatic.table);
  await wakeAudio(game);
  const outcomes = dramatic.shown.map(({ outcome }) => outcome).with(-1, "victory");
  const kinds = ["miss", "hit", "forfeit", "killed", "turned", "victory"];
  const moments = [];
  for (const turn of kinds.map((kind) => outcomes.lastIndexOf(kind)).sort((one, other) => one - other)) {
    await game.autoplay({ turns: turn, mixed: true, drawn: false });
    await game.page.evaluate(takeSenses);
    await game.autoplay({ turns: turn + 1, mixed: true });
    moments.push(await game.page.evaluate(takeSenses));
  }
  return moments;
}

test("each kind of moment has its own sound, vibration and animation", async ({ game, page }) => {
  // Slowed, so that none can finish before it is seen.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0.001 });
  const moments = await sensesOfEachMoment(game);
  for (const sense of ["sound", "vibration", "animation"]) {
    expect(new Set(moments.map((moment) => moment[sense]).filter(Boolean)).size, sense).toBe(moments.length);
  }
  const animated = new Set(moments.flatMap(({ properties }) => properties));
  expect([...animated].filter((name) => !/^(transform|translate|rotate|scale|opacity)$/.test(name))).toEqual(
    [],
  );
});

test("with reduced motion nothing moves", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const moments = await sensesOfEachMoment(game);
  expect(moments.flatMap(({ properties }) => properties).filter((name) => name !== "opacity")).toEqual([]);
});

test("the very first tap after reopening is heard", async ({ game, page }) => {
  // However long a busy machine takes to start its audio, the sound is then not late.
  await page.clock.setFixedTime(0);
  await game.resume({ names: DUO });
  await game.commit.tap();
  await game.expectTurn(1);
  await expect.poll(() => page.evaluate(() => window.senses.notes)).not.toEqual([]);
});

test("mute is silent, still and remembered", async ({ game, page }) => {
  await game.resume({ names: DUO });
  await game.press("Mute");
  await game.reload();
  await game.attack(1);
  expect(await page.evaluate(takeSenses)).toMatchObject({ sound: "", vibration: "" });

  await game.press("Unmute");
  await wakeAudio(game);
  await game.attack(0);
  expect((await page.evaluate(takeSenses)).sound).not.toBe("");
});

test("the screen stays awake during a game, also after being locked", async ({ game, page }) => {
  const held = () => page.evaluate(() => window.senses.locks.filter((lock) => !lock.released).length);
  const lose = () => page.evaluate(() => window.senses.locks.at(-1).release());
  await game.resume(after({ names: DUO }, -1));
  await expect.poll(held).toBe(1);

  await lose();
  await setHidden(page, false);
  await expect.poll(held).toBe(1);
  await lose();
  await game.target.tap();
  await expect.poll(held).toBe(1);

  await game.commit.tap();
  await expect.poll(held).toBe(0);
});

for (const state of ["suspended", "interrupted"]) {
  test(`${state} audio is resumed at the next tap, and holds up no turn`, async ({ game, page }) => {
    await game.resume({ names: DUO });
    await game.attack(1);
    await page.evaluate((state) => {
      const never = () => new Promise(() => {});
      const [audio] = window.senses.audio;
      Object.defineProperty(audio, "state", { value: state });
      audio.resume = () => {
        window.wasResumed = true;
        return never();
      };
      window.senses.locks.at(-1).release();
      navigator.wakeLock.request = never;
    }, state);
    await game.attack(0);
    expect(await page.evaluate(() => window.wasResumed)).toBe(true);
  });
}

test("sounds do not queue up while audio is suspended", async ({ game, page }) => {
  await stopClock(page);
  await game.resume({ names: DUO }, { hurried: false });
  const playATurn = async () => {
    await game.forfeit();
    await page.clock.runFor(400);
  };
  const notes = () => page.evaluate(() => window.senses.notes.splice(0));
  await game.cards.first().tap();
  await page.evaluate(async () => {
    const [audio] = window.senses.audio;
    await audio.suspend();
    const callEnded = new Promise((resolve) => Object.assign(window, { endCall: resolve }));
    const resumed = callEnded.then(() => AudioContext.prototype.resume.call(audio));
    audio.resume = () => resumed;
  });
  await playATurn();
  await playATurn();
  await page.evaluate(() => {
    window.endCall();
    return window.senses.audio[0].resume();
  });
  expect(await notes()).toEqual([]);

  await playATurn();
  expect(await notes()).not.toEqual([]);
});

test("a turn that is slow to draw is still heard", async ({ game, page }) => {
  await game.resume({ names: DUO });
  await wakeAudio(game);
  await page.evaluate(() => {
    let time = Date.now();
    Date.now = () => {
      time += 300;
      return time;
    };
  });
  await game.forfeit();
  expect((await page.evaluate(takeSenses)).sound).not.toBe("");
});

test("the settings mute the game, and say that an iPhone's silent switch does too", async ({ game }) => {
  await game.open();
  await game.press("Menu", "Settings");
  await expect(game.dialog).toContainText("silent switch mutes the game");
  await game.dialog.getByLabel("Sound").uncheck();
  await game.press("Close");
  await expect(game.button("Unmute")).toBeVisible();
});

test("a browser with no audio, vibration, wake lock or segmenter still plays", async ({ game, page }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete Intl.Segmenter;
    Object.defineProperties(navigator, { vibrate: { value: undefined }, wakeLock: { value: undefined } });
  });
  await game.open();
  await game.start(DUO);
  await game.autoplay();
  await expect(game.winner).toBeVisible();
});

test("a player who is hit twice running reels twice, on the card and in the scene", async ({
  game,
  page,
}) => {
  const isTwoHits = ({ shown }) => shown[0].outcome === "hit" && shown[1].outcome === "hit";
  const { dice } = findGame({ names: DUO }, isTwoHits).table;
  await stopClock(page);
  // The second Bully goes for whomever the first has hurt.
  await game.resume({ names: NAMES, computers: NAMES.map(() => "bully"), dice }, { hurried: false });
  await page.evaluate(() => {
    window.reels = [];
    addEventListener("animationstart", ({ animationName, target }) => {
      if (animationName === "reel") {
        window.reels.push(target.closest(".card")?.querySelector("bdi").textContent ?? "~scene");
      }
    });
  });
  const reels = () => page.evaluate(() => window.reels.toSorted());
  await land(game, 1);
  await expect.poll(reels).toHaveLength(2);
  const [victim] = await reels();
  await land(game, 2);
  await expect.poll(reels).toEqual([victim, victim, "~scene", "~scene"]);
});
