// Nobody in a room is ever stuck.
import { BROKERS, startAedes, startBestBroker } from "../support/brokers.js";
import { expectTurn, finish } from "../support/party.js";
import { DUO, expect, setHidden, TRIO, test } from "./fixtures.js";

const AWAY = { hasOwnLink: true };

async function expectHostAway(guest) {
  await guest.expectConnection("host-away");
  await expect(guest.heading).toHaveText("The host is away");
  await expect(guest.alert).toContainText("Ask them to open the game again");
  await guest.page.setViewportSize({ width: 320, height: 568 });
  const [corner, nextButton] = [guest.connection, guest.button("React")];
  const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight;
  expect(await corner.evaluate(isCut)).toBe(false);
  const { x, width } = await corner.boundingBox();
  expect(x + width).toBeLessThanOrEqual((await nextButton.boundingBox()).x);
}

test("a guest and the host each reload, and are back at the same seat and turn", async ({ party }) => {
  const phones = await party.playing(TRIO);
  const [host, guest] = phones;
  await host.attack(1);
  await guest.expectTurn(1);
  await guest.reload();
  await guest.attack(2);
  await host.expectTurn(2);
  await host.reload();
  await expectTurn(phones, 2);
  await finish(phones);
});

for (const [who, seat, othersSee] of [
  ["a guest", 1, (host) => expect(host.cards.nth(1)).toHaveAttribute("data-presence", "away")],
  ["the host", 0, expectHostAway],
]) {
  test(`${who} locks the phone, is shown as away, and comes back with nothing lost`, async ({ party }) => {
    const phones = await party.playing(DUO, AWAY);
    const [sleeper, other] = [phones[seat], phones[1 - seat]];
    await phones[0].attack(1);
    await expectTurn(phones, 1);
    sleeper.link.cut();
    await setHidden(sleeper.page, true);
    // The guest's move is made while it cannot reach the host.
    await phones[1].commit.click();
    await othersSee(other);

    sleeper.link.mend();
    await setHidden(sleeper.page, false);
    await expectTurn(phones, 2);
    await Promise.all(phones.map((phone) => phone.expectConnection("online")));
    await finish(phones);
  });
}

for (const [name, start] of Object.entries(BROKERS)) {
  test(`the only relay, ${name}, is killed mid-game and comes back`, async ({ party }) => {
    const relay = await party.addRelay(start);
    const phones = await party.playing(TRIO);
    await Promise.all(phones.map((phone) => phone.autoplay({ turns: 4 })));
    await relay.stop();
    await Promise.all(phones.map((phone) => phone.expectConnection("reconnecting")));
    await relay.restart();
    await finish(phones);
  });
}

for (const killed of [0, 1]) {
  test(`with two relays, the game goes on when relay ${killed + 1} is killed for good`, async ({ party }) => {
    await party.addRelay(startBestBroker);
    await party.addRelay(startAedes);
    const phones = await party.playing(TRIO);
    await Promise.all(phones.map((phone) => phone.autoplay({ turns: 4 })));
    await party.relays[killed].stop();
    await finish(phones);
  });
}

test.describe("when a guest has gone", () => {
  async function withAlexGone(party) {
    const [host, alex, priya] = await party.gather(TRIO);
    const url = await host.roomLink.getAttribute("href");
    await host.press("Start game");
    await host.attack(1);
    await alex.page.close();
    await expect(priya.cards.nth(1)).toContainText("Away");
    return { host, priya, url };
  }

  test("the host can play their turn", async ({ party }) => {
    const { host, priya } = await withAlexGone(party);
    await host.press("Play Alex’s turn");
    await host.attack(2);
    await expect(priya.outcome).toContainText(/Alex \w+ you/);
    await expect(host.commit).toHaveAttribute("aria-disabled", "true");
  });

  test("the host can hand the seat to a computer", async ({ party }) => {
    const { host, priya } = await withAlexGone(party);
    await host.press("Options", "Let a computer play for Alex");
    await priya.expectTurn(2);
    await finish([host, priya]);
  });

  test("the host can remove them", async ({ party }) => {
    const { host, priya } = await withAlexGone(party);
    await host.press("Options", "Remove Alex", "Remove Alex");
    await expect(priya.conditions.nth(1)).toHaveText("left");
    await priya.attack(0);
  });

  test("the host can turn away a phone that asks for the seat", async ({ party }) => {
    const { host, url } = await withAlexGone(party);
    const stranger = await party.phone({ url });
    await stranger.join("Alex");
    await host.press("Turn it away");
    await expect(stranger.notice).toContainText("You were not given that player’s place");
    await expect(host.notice).toBeEmpty();
    await expect(host.cards.nth(1)).toContainText("Away");
  });

  test("the host can give the seat to their new phone", async ({ party }) => {
    const { host, priya, url } = await withAlexGone(party);
    const newPhone = await party.phone({ url });
    await newPhone.join("alex");
    await host.press("Give it the seat");
    await expect(newPhone.page.getByRole("heading", { level: 1 })).toHaveText("Your turn");
    await finish([host, priya, newPhone]);
  });
});

test("with the network gone for good, the host finishes the game on one phone", async ({ party }) => {
  const [host] = await party.playing(TRIO);
  await host.attack(1);
  await party.relays[0].stop();
  await expect(host.alert).toContainText("No relay is in reach");
  await host.press("Finish on this device", "Close it");
  await expect(host.acting).toHaveText("Alex");
  await host.autoplay();
  await expect(host.winner).toBeVisible();
});

test("a dialog on the host stops neither guests nor computer players", async ({ party }) => {
  const [host, guest] = await party.gather(DUO);
  await host.press("Add computer", "Start game");
  await host.attack(1);
  await host.press("How to play");
  await guest.expectTurn(1);
  await guest.cards.first().click();
  await guest.commit.click();
  await guest.expectTurn(3);
  await expect(host.dialog).toBeVisible();
});

test("a second tab takes the room, and the first can take it back", async ({ party }) => {
  const [host, guest] = await party.playing(DUO);
  const second = await guest.page.context().newPage();
  await second.goto(party.host.url);
  await expect(second.getByTestId("connection")).toHaveAttribute("data-state", "online");
  await guest.press("Use it here");
  await expect(second.getByText("Your room is open in another tab")).toBeVisible();
  await finish([host, guest]);
});

test.describe("each refusal has its own message, and a way on", () => {
  test("a locked room", async ({ party }) => {
    const [host] = await party.gather(["Sam"]);
    await host.page.getByLabel("Lock the room").check();
    const guest = await party.ask(host, "Alex");
    await expect(guest.alert).toContainText("The room is locked");
    await host.page.getByLabel("Lock the room").uncheck();
    await guest.press("Join");
    await guest.expectConnection("online");
  });

  test("a full room", async ({ party }) => {
    const [host] = await party.gather(["Sam"]);
    await host.press(...Array(29).fill("Add computer"));
    const guest = await party.ask(host, "Alex");
    await expect(guest.alert).toContainText("The room is full");
    await guest.press("Just watch");
    await guest.expectConnection("online");
  });

  test("a closed room, and a removal", async ({ party }) => {
    const [host, alex, priya] = await party.gather(TRIO);
    const code = await host.roomCode.textContent();
    await host.press("Remove Priya");
    await host.dialog.getByRole("button", { name: "Remove Priya" }).click();
    await expect(priya.notice).toContainText("You have been removed from the room");
    await priya.join("Priya", code);
    await priya.expectConnection("online");
    await expect(priya.notice).not.toContainText("removed");
    await host.press("Close the room", "Close it");
    await expect(alex.notice).toContainText("The host has closed the room");
    await alex.join("Alex", code);
    await expect(alex.alert).toContainText("The host has closed the room");
    await priya.openRoom();
    await expect(priya.notice).not.toContainText("closed");
  });

  test("a wrong code", async ({ party }) => {
    await party.addRelay();
    const guest = await party.phone();
    await guest.join("Alex", "ABCD");
    await expect(guest.alert).toContainText("has 12 letters and digits");
    await guest.page.getByLabel("Room code").fill("ABCD-EFGH-JKMN");
    await guest.press("Join");
    await expect(guest.joinStatus).toContainText("Check the code");
    await guest.press("Back", "Start game");
    await guest.expectTurn(0);
  });

  test("no relay in reach", async ({ party }) => {
    const [host, guest] = [await party.phone(), await party.phone()];
    await host.press("Open a room");
    await guest.join("Alex", "ABCD-EFGH-JKMN");
    await expect(host.alert).toContainText("No relay is in reach");
    await expect(guest.joinStatus).toContainText("No relay is in reach");
    await host.press("Play on one device", "Close it", "Start game");
    await host.expectTurn(0);
  });

  test("a host with an older version", async ({ party }) => {
    const older = await party.addHostOfVersion(1);
    const guest = await party.phone();
    await guest.join("Alex", older.code);
    await expect(guest.joinStatus).toContainText("older version of the game. Ask them to reload");
  });
});
