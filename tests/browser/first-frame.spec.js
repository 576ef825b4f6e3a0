// The first screen, and what can be done on it before the module has arrived.
import { NAMES, preload, saveOf } from "../support/saves.js";
import { DUO, expect, test } from "./fixtures.js";

const SMALL = { width: 360, height: 640 };

/** Opens the page with its module held back, and returns a function that lets that through. */
async function openEarly(page, url) {
  let resolve;
  const promise = new Promise((given) => {
    resolve = given;
  });
  await page.route("**/*.wasm", (route) => promise.then(() => route.continue()));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  return async () => {
    resolve();
    await expect(page.locator("#first-frame")).toHaveCount(0);
  };
}

const places = (page) =>
  page
    .locator("[data-part] :is(button, input)")
    .evaluateAll((controls) => controls.map((it) => JSON.stringify(it.getBoundingClientRect())));

for (const [lang, viewport] of [
  ["en", SMALL],
  ["ja", SMALL],
  ["ar", { width: 960, height: 540 }],
  ["de", { width: 1920, height: 1080 }],
]) {
  test(`the doors are all in view before the module, and stay put: ${lang}`, async ({ page, host }) => {
    await page.setViewportSize(viewport);
    const arrive = await openEarly(page, `${host.url}?lang=${lang}`);
    const buttons = page.locator(".door button");
    await expect(buttons).toHaveCount(5);
    await expect(buttons.last()).toBeInViewport({ ratio: 1 });
    const before = [await places(page), await page.locator(".door h2").allTextContents()];
    await arrive();
    expect([await places(page), await page.locator(".door h2").allTextContents()]).toEqual(before);
  });
}

test("an early tap shows that it was taken, and the last is carried out once", async ({
  game,
  page,
  host,
}) => {
  const arrive = await openEarly(page, host.url);
  await game.press("Join a room", "Play solo", "Play solo");
  await expect(page.locator("[aria-busy=true]")).toHaveText("Play solo");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await arrive();
  await expect(game.names).toHaveText(["You", "Jester"]);
  expect(JSON.parse(await game.stored()).ladder.map(({ tries }) => tries)).toEqual([1]);
});

for (const [door, expectOpen] of Object.entries({
  "Open a room": (game) => expect(game.heading).toHaveText("Your room is open"),
  "Choose the players": (game) => expect(game.nameField(2)).toBeInViewport({ ratio: 1 }),
  Daily: (game) => expect(game.page.getByTestId("case")).toHaveCount(3),
})) {
  test(`an early tap on “${door}” opens that door`, async ({ game, page, host, party }) => {
    await party.addRelay();
    await page.setViewportSize(SMALL);
    const arrive = await openEarly(page, host.url);
    await game.press(door);
    await arrive();
    await expectOpen(game);
  });
}

for (const [button, expectDone] of Object.entries({
  "Just watch": (game) => expect(game.button("Take a seat")).toBeVisible(),
  Back: (game) => expect(game.button("Open a room")).toBeVisible(),
})) {
  test(`a guest's early tap on “${button}” is carried out`, async ({ game, page, party }) => {
    const [host] = await party.gather(["Sam"]);
    const arrive = await openEarly(page, await host.roomLink.getAttribute("href"));
    await game.press(button);
    await arrive();
    await expectDone(game);
    await expect(host.members).toHaveCount(1);
  });
}

test("a guest's half-typed name keeps its text, caret and focus", async ({ game, page, party }) => {
  const [host] = await party.gather(["Sam"]);
  const arrive = await openEarly(page, await host.roomLink.getAttribute("href"));
  await expect(page.locator(".room-code")).toHaveText(await host.roomCode.textContent());
  await page.getByLabel("Your name").pressSequentially("Pria");
  await page.keyboard.press("ArrowLeft");
  const before = await places(page);
  await arrive();
  expect(await places(page)).toEqual(before);
  await page.keyboard.type("y");
  await page.keyboard.press("Enter");
  await game.expectConnection("online");
  await expect(host.members.last()).toContainText("Priya");
});

test("a guest who has filled in the form and joined is let in when the module comes", async ({
  game,
  page,
  party,
}) => {
  const [host] = await party.gather(["Sam"]);
  const arrive = await openEarly(page, await host.roomLink.getAttribute("href"));
  await game.press("Frog", "Purple and blue");
  await game.join("Mo");
  await arrive();
  await expect(host.members).toHaveCount(2);
  await expect(host.members.last().locator(".portrait")).toHaveAttribute("data-cast", "7");
  await expect(host.members.last().locator(".portrait")).toHaveAttribute("data-outfit", "2");
});

test("somebody with a game in progress never sees the doors", async ({ game, page, host }) => {
  await preload(page, saveOf({ names: DUO }));
  const arrive = await openEarly(page, host.url);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator(".door")).toHaveCount(0);
  await arrive();
  await expect(game.names).toHaveText(DUO);
});

test("the second door leads to the lobby, whose three games can be seen together", async ({ game, page }) => {
  await page.setViewportSize(SMALL);
  await game.open();
  await game.press("Choose the players");
  await expect(game.nameField(2)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".games label")).toHaveText([
    /about \d+ min Mostly luck/,
    /about \d+ min/,
    /about \d+ min/,
  ]);
  for (const radio of await page.getByRole("radio").all()) {
    await expect(radio).toBeInViewport({ ratio: 1 });
  }
});

test("a phone that opens a room is first asked whether its owner plays", async ({ game, page, party }) => {
  await party.addRelay();
  await page.setViewportSize(SMALL);
  await game.open();
  await game.openRoom({ keepsCup: true });
  await expect(game.button("Take a seat")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("IP address")).toBeVisible();
});

/** In the page: the letters of each name that are drawn whole, clear of any ellipsis. */
function readNames() {
  return [...document.querySelectorAll(".card-name")].map((name) =>
    (name.children.length > 0 ? [...name.children] : [name])
      .map((part) => {
        const [text, box] = [part.firstChild, part.getBoundingClientRect()];
        const within = (from, to, margin) => {
          const range = new Range();
          range.setStart(text, from);
          range.setEnd(text, to);
          return range.getBoundingClientRect().width <= box.width + 1 - margin;
        };
        const { length } = part.textContent;
        const shown =
          !length || within(0, length, 0)
            ? length
            : [...Array(length).keys()].findLast((end) => within(0, end, 11));
        return part.textContent.slice(0, shown);
      })
      .join(""),
  );
}

for (const lang of ["en", "ar", "de", "es", "fr", "ja", "pt-BR"]) {
  test(`no two of thirty cards read alike: ${lang}`, async ({ game, page }) => {
    const names = [...Array(26).fill(""), "Christopher", "Christophe", "Christina", NAMES[0]];
    await game.open();
    await game.count.fill("30");
    for (const [seat, name] of [...names.entries()].filter(([, name]) => name)) {
      await game.nameField(seat + 1).fill(name);
    }
    await game.press("Start game");
    await page.goto(`${game.url}?lang=${lang}`);
    await expect(game.cards).toHaveCount(30);
    for (const viewport of [SMALL, { width: 844, height: 390 }]) {
      await page.setViewportSize(viewport);
      const read = await page.evaluate(readNames);
      expect(read.filter((name, seat) => read.indexOf(name) < seat)).toEqual([]);
    }
  });
}
