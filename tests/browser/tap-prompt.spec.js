// The prompt that asks for a first tap, which a page in a room shows after a reload.
import { PHONE, TELEVISION } from "../support/chromium.js";
import { DUO, expect, TRIO, test, thumbOn } from "./fixtures.js";

const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 844, height: 390 },
  TELEVISION,
  { width: 1920, height: 1080 },
  PHONE,
];

const promptOf = ({ page }) => page.locator(".tap-prompt");

/** Runs in the page. What the prompt lies over, and what it pushes out of view. */
async function findHarm() {
  // A new size can swap a television's controls for a phone's, and the page then takes no tap for a moment.
  do {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  } while (document.querySelector(".app.is-guarded"));
  const prompt = document.querySelector(".tap-prompt");
  const box = (element) => element.getBoundingClientRect();
  document.body.scrollTop = 0;
  const own = box(prompt);
  const parts = [
    ...document.querySelectorAll(".notice, button, input, select, a, h1, bdi, .stage, .portrait"),
  ].filter((part) => part.checkVisibility() && !part.closest(".visually-hidden"));
  const name = (part) => `${part.localName} "${part.ariaLabel ?? part.textContent}"`;
  // What is drawn at each point of the prompt, topmost first.
  const stacks = [];
  for (let x = own.left + 8; x < own.right - 8; x += 12) {
    stacks.push(...[own.top + 3, own.bottom - 3].map((y) => document.elementsFromPoint(x, y)));
  }
  const isCovered = (part) => stacks.some((stack) => stack.includes(part));
  const isInView = (part) => box(part).bottom <= innerHeight + 1;

  // The rest of a screen is there to be scrolled to.
  const fitted = parts.filter((part) => part.closest(".turn-panel, .finale-top, .start-bar"));
  prompt.style.display = "none";
  const wereInView = fitted.filter(isInView);
  prompt.style.display = "";
  const pushedOut = wereInView.filter((part) => !isInView(part));

  const takesTaps = stacks.length > 0 && stacks.every(([top]) => top === prompt);
  return [
    ...parts.filter(isCovered).map((part) => `covers ${name(part)}`),
    ...pushedOut.map((part) => `pushes out ${name(part)}`),
    ...(takesTaps ? [] : ["lets a tap through"]),
  ];
}

async function expectHarmless(phone) {
  await expect(promptOf(phone)).toBeVisible();
  const faults = [];
  for (const size of SIZES) {
    await phone.page.setViewportSize(size);
    const found = await phone.page.evaluate(findHarm);
    faults.push(...found.map((fault) => `${size.width}x${size.height}: ${fault}`));
  }
  expect(faults).toEqual([]);
}

async function reload(phone) {
  await phone.reload();
  await phone.expectConnection("online");
}

test("it covers no question, and a double tap on it answers none", async ({ party }) => {
  const [host, alex] = await party.gather(DUO, { device: { hasTouch: true } });
  const url = await host.roomLink.getAttribute("href");
  await host.press("Start game");
  await alex.page.goto("about:blank");
  await expect(host.cards.nth(1)).toHaveAttribute("data-presence", "away");
  await reload(host);
  const newPhone = await party.phone({ url });
  await newPhone.join("Alex");
  await expect(host.button("Turn it away")).toBeVisible();
  await expect(promptOf(host)).toBeVisible();
  for (const size of SIZES) {
    await host.page.setViewportSize(size);
    // The question takes more height than the smallest screens have to spare, with or without the prompt.
    const found = await host.page.evaluate(findHarm);
    expect(found.filter((fault) => !fault.startsWith("pushes"))).toEqual([]);
  }

  const [tap, place] = [await thumbOn(promptOf(host)), await host.button("Turn it away").boundingBox()];
  await tap();
  await expect(promptOf(host)).toBeHidden();
  await tap();
  expect(await host.button("Turn it away").boundingBox()).toEqual(place);
  await host.press("Give it the seat");
  await expect(newPhone.cards.nth(1)).toContainText("You");
});

test("a television that nobody taps shows its lobby, its game and its winner whole", async ({ party }) => {
  const [television, ...phones] = await party.aroundTelevision(TRIO);
  await reload(television);
  await expectHarmless(television);
  await phones[0].press("Start game");
  await television.expectTurn(0);
  await expectHarmless(television);
  await television.undrawn(() => Promise.all(phones.map((phone) => phone.autoplay())));
  await expect(television.winner).toBeVisible();
  await expectHarmless(television);
});

for (const game of ["Classic", "Brawl", "Showdown"]) {
  test(`it leaves room for the whole of a player's screen: ${game}`, async ({ party }) => {
    const phones = await party.gather(DUO);
    await phones[0].page.getByRole("radio", { name: new RegExp(`^${game}`) }).check();
    await phones[0].press("Start game");
    for (const phone of phones) {
      await expect(phone.cards).toHaveCount(2);
      await reload(phone);
      await expectHarmless(phone);
    }
  });
}
