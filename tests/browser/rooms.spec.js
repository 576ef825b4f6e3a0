// Getting into a room, and playing in it.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import readQrCode from "jsqr";
import { PNG } from "pngjs";
import { BROKERS } from "../support/brokers.js";
import { LAN_NAME } from "../support/chromium.js";
import { oneFileWith } from "../support/host.js";
import { recordSenses } from "../support/in-page.js";
import { after } from "../support/model.js";
import { expectTurn, finish } from "../support/party.js";
import { saveOf } from "../support/saves.js";
import { DUO, expect, FOUR, TRIO, test, wakeAudio } from "./fixtures.js";

for (const [name, start] of Object.entries(BROKERS)) {
  test(`three phones finish a game through ${name}, and play again`, async ({ party }) => {
    await party.addRelay(start);
    const phones = await party.playing(TRIO);
    const [host, guest] = phones;
    await expect(guest.names).toHaveText(TRIO);
    await finish(phones);

    await host.reload();
    await host.press("Play again");
    await expectTurn(phones, 0);
    await expect(guest.acting).toHaveText("Alex");
    await host.press("Menu", "Hall of fame");
    await expect(host.dialog.locator("tbody td:nth-child(2)")).toHaveText(["1", "1", "1"]);
  });
}

test("a shared screen hosts a Brawl for a computer, a guest who scans and one who types", async ({
  party,
}) => {
  await party.addRelay();
  const url = party.host.url.replace("127.0.0.1", LAN_NAME);
  const screen = await party.phone({ url, device: { viewport: { width: 1920, height: 1080 } } });
  await screen.press("Add computer");
  await screen.openRoom();
  await expect(screen.members).toHaveCount(0);

  const { data, width, height } = PNG.sync.read(await screen.page.screenshot());
  const code = await screen.roomCode.textContent();
  const scanned = readQrCode(data, width, height).data;
  expect(scanned).toBe(`${url}#${code}`);
  const sam = await party.phone({ url: scanned });
  await sam.join("Sam");
  await expect(screen.members).toContainText(["Sam"]);
  const alex = await party.phone();
  await alex.join("Alex", ` ${code.toLowerCase().replaceAll("-", " ")}`);
  await expect(screen.members).toContainText(DUO);

  await screen.page.getByLabel("Brawl").check();
  await screen.press("Room options", "Move Alex up", "Close", "Start game");
  await expect(sam.names).toHaveText(["Pirate", "Alex", "Sam"]);
  await alex.expectTurn(1);
  await alex.cards.first().click();
  await alex.page.getByTestId("jab").click();
  await expect(sam.outcome).toContainText("Alex jabbed Pirate");
  await expect(alex.outcome).toContainText("You jabbed Pirate");
  await expect(screen.connection).toContainText(code);
  await expect(screen.commit).toHaveAttribute("aria-disabled", "true");
  await finish([screen, sam, alex]);
});

test("a guest's name is remembered, and its own saved game is left alone", async ({ party }) => {
  const [host] = await party.gather(["Sam"]);
  const save = saveOf(after({ names: FOUR }, 7));
  const guest = await party.ask(host, "SAM ", { save });
  await expect(guest.alert).toContainText("already has that name");
  await guest.press("Frog");
  await guest.join("Alex");
  await expect(host.members).toHaveCount(2);
  await host.press("Start game");
  await host.attack(1);
  await guest.expectTurn(1);

  await guest.press("Menu", "Room", "Leave the room", "Leave the room");
  await expect(host.winner).toHaveText("Sam");
  await guest.expectTurn(7);
  await expect(guest.page).toHaveURL(party.host.url);
  expect(await guest.stored()).toBe(save);
  await guest.press("Menu", "New game", "Abandon game", "Join a room");
  await expect(guest.page.getByLabel("Your name")).toHaveValue("Alex");
  await expect(guest.button("Frog")).toHaveAttribute("aria-pressed", "true");
});

test("a watcher takes no seat, and a latecomer gets one at the next game", async ({ party }) => {
  const [host, guest] = await party.gather(DUO);
  const url = await host.roomLink.getAttribute("href");
  const watcher = await party.phone({ url });
  await watcher.press("Just watch");
  await expect(host.page.getByText("Watching: 1")).toBeVisible();
  await host.press("Start game");
  await host.attack(1);
  const late = await party.phone({ url });
  await late.join("Priya");
  await expect(late.page.getByText("will play in the next")).toBeVisible();

  await finish([host, guest, watcher, late]);
  await host.press("Play again");
  await expect(watcher.names).toHaveText(TRIO);
  await expect(late.cards.last()).toContainText("You");
});

test("your turn is heard, felt and in the tab's title, and nobody else's is", async ({ party }) => {
  const phones = await party.playing(TRIO, { before: (page) => page.addInitScript(recordSenses) });
  const [sam, alex, priya] = phones;
  const take = (phone) => phone.page.evaluate(() => [senses.notes.splice(0), senses.vibrations.splice(0)]);
  await Promise.all(phones.map(wakeAudio));
  await Promise.all(phones.map(take));
  await sam.attack(2);
  await expectTurn(phones, 1);
  await expect(alex.page).toHaveTitle(/Your turn/);
  await expect(priya.page).toHaveTitle("Last One Standing");
  await expect(alex.page.getByRole("heading", { level: 1 })).toHaveText("Your turn");
  const [called, waiting] = await Promise.all([alex, priya].map(take));
  for (const sense of [0, 1]) {
    expect(waiting[sense].length).toBeGreaterThan(0);
    expect(called[sense].length).toBeGreaterThan(waiting[sense].length);
  }
});

test("lined-up moves can be changed, and play by themselves in seat order", async ({ party }) => {
  const phones = await party.playing(TRIO, { hurried: false });
  const [sam, alex, priya] = phones;
  for (const [phone, seat] of [
    [priya, 0],
    [priya, 1],
    [alex, 0],
  ]) {
    await phone.cards.nth(seat).click();
    await phone.lineUp.click();
    await expect(phone.lineUp).toHaveText(`Lined up: ${TRIO[seat]}`);
  }
  await priya.reload();
  await sam.attack(1);
  await expectTurn(phones, 3);
  await sam.press("Menu", "Log");
  await expect(sam.dialog.getByRole("listitem")).toHaveText([
    /Priya \w+ Alex/,
    /Alex \w+ you/,
    /You \w+ Alex/,
  ]);
});

test("any punch can be lined up, and a cancelled one is not thrown", async ({ party }) => {
  const [host, guest] = await party.gather(DUO);
  await host.page.getByLabel("Brawl").check();
  await host.press("Start game");
  await guest.cards.first().click();
  await guest.page.getByTestId("line-up-jab").click();
  await expect(guest.page.getByText("Lined up: Jab at Sam")).toBeVisible();
  await host.commit.click();
  await expect(host.outcome).toContainText("Alex jabbed you");

  await guest.cards.first().click();
  await guest.page.getByTestId("line-up-haymaker").click();
  await expect(guest.page.getByText("Lined up: Haymaker at Sam")).toBeVisible();
  await guest.press("Cancel the lined-up move");
  await expect(guest.page.getByText("Lined up:")).toHaveCount(0);
  await host.attack(1);
  await guest.page.getByTestId("jab").click();
  await expectTurn([host, guest], 4);
  await expect(host.outcome).toContainText("Alex jabbed you");
});

test("a lined-up move is dropped with a word when its target goes", async ({ party }) => {
  const [sam, alex, priya] = await party.playing(TRIO);
  await priya.cards.nth(1).click();
  await priya.lineUp.click();
  await alex.press("Menu", "Leave", "Leave the game");
  await expect(priya.alert).toHaveText("Alex is out, so your lined-up move was dropped.");
  await sam.attack(2);
  await expect(priya.commit).toHaveText("Attack Sam");
  await priya.expectTurn(1);
});

test("a relay can read no name and no code", async ({ party }) => {
  const names = ["Samantha", "Alexander"];
  const [host, guest] = await party.gather(names);
  const code = await host.roomCode.textContent();
  await host.press("Start game");
  await host.attack(1);
  await guest.attack(0);
  const { published } = party.relays[0];
  const overheard = published.map(
    ({ clientId, topic, payload }) => clientId + topic + payload.toString("latin1"),
  );
  expect(overheard.length).toBeGreaterThan(5);
  for (const secret of [...names, code, code.replaceAll("-", "")]) {
    expect(overheard.join().toUpperCase()).not.toContain(secret.toUpperCase());
  }
});

test("the one file opens a room from disk, and offers its code alone", async ({ party }, testInfo) => {
  const relay = await party.addRelay();
  const file = testInfo.outputPath("game.html");
  writeFileSync(file, oneFileWith([relay.url]));
  const host = await party.phone({ url: pathToFileURL(file).href });
  await host.openRoom();
  await expect(host.roomLink).toHaveCount(0);
  const guest = await party.phone();
  await guest.join("Alex", await host.roomCode.textContent());
  await expect(host.members).toContainText(["Alex"]);
});

test("play on one phone dials no relay", async ({ game, party }) => {
  const relay = await party.addRelay();
  await game.open();
  await game.start(DUO);
  await game.autoplay();
  expect(relay.connections).toEqual([]);
});

test("an empty list of relays hides rooms", async ({ game, host }) => {
  host.relays = [];
  await game.open();
  await expect(game.button("Play solo")).toBeVisible();
  await expect(game.button("Open a room")).toHaveCount(0);
});
