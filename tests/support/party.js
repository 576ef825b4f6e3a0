import { expect } from "@playwright/test";
import { startAedes } from "./brokers.js";
import { PHONE, TELEVISION } from "./chromium.js";
import { GamePage } from "./game-page.js";
import { relayList } from "./host.js";
import { startLink } from "./link.js";
import { startHostOfVersion } from "./other-host.js";

/** Still, since several pages animating with no GPU take most of a small machine. */
const DEVICE = { viewport: PHONE, serviceWorkers: "block", reducedMotion: "reduce" };

/** Separate phones, and the relays between them. `close` ends them all. */
export class Party {
  relays = [];
  /** Uncaught errors, on any phone. */
  errors = [];
  #endings = [];
  #phones = 0;

  /** `prepare` is given each phone's browser context, before its page opens. */
  constructor(browser, host, prepare) {
    Object.assign(this, { browser, host, prepare });
  }

  /** Starts a broker, and lists it in the site's `relays.json`. */
  async addRelay(start = startAedes) {
    const relay = await start();
    this.#endings.push(relay.stop);
    this.relays.push(relay);
    this.host.relays = this.relays.map(({ url }) => url);
    return relay;
  }

  /** A room that speaks another version of the protocol, on a relay of its own. */
  async addHostOfVersion(version) {
    const host = await startHostOfVersion(version, (await this.addRelay()).url);
    this.#endings.unshift(host.stop);
    return host;
  }

  /** With `hasOwnLink`, the phone reaches the first relay through `phone.link`, which can be cut. */
  async phone({ url = this.host.url, hasOwnLink = false, device = {}, before, ...options } = {}) {
    const context = await this.browser.newContext({ ...DEVICE, ...device });
    this.#endings.unshift(() => context.close());
    context.on("weberror", (error) => this.errors.push(error.error().message));
    await this.prepare?.(context);
    const phone = new GamePage(await context.newPage(), url);
    if (hasOwnLink) {
      phone.link = await startLink(this.relays[0].url);
      this.#endings.push(phone.link.stop);
      await context.route("**/relays.json", (route) => route.fulfill({ body: relayList([phone.link.url]) }));
    }
    await before?.(phone.page);
    // Each phone draws its key from numbers of its own.
    await phone.open({ dice: 1000 * ++this.#phones, ...options });
    return phone;
  }

  /** A new phone that follows the host's link, and asks for a seat under this name. */
  async ask(host, name, options) {
    const phone = await this.phone({ url: await host.roomLink.getAttribute("href"), ...options });
    await phone.join(name);
    return phone;
  }

  /** The same, once the host has let it in. */
  async guest(host, name, options) {
    const phone = await this.ask(host, name, options);
    await phone.expectConnection("online");
    return phone;
  }

  /** A room whose first name plays on the host's device, and each other on a phone of its own. */
  async gather([first, ...others], options) {
    if (this.relays.length === 0) {
      await this.addRelay();
    }
    const host = await this.phone(options);
    await host.nameField(1).fill(first);
    await host.openRoom();
    const phones = [host];
    for (const name of others) {
      phones.push(await this.guest(host, name, options));
    }
    return phones;
  }

  /** The same, with its game started. */
  async playing(names, options) {
    const phones = await this.gather(names, options);
    await phones[0].press("Start game");
    await expectTurn(phones, 0);
    return phones;
  }

  /** A large screen that hosts and has no seat, and then a phone for each name. */
  async aroundTelevision(names, options) {
    await this.addRelay();
    const television = await this.phone({ ...options, device: { viewport: TELEVISION } });
    await television.openRoom(options);
    const phones = [television];
    for (const name of names) {
      phones.push(await this.guest(television, name, options));
    }
    return phones;
  }

  async close() {
    for (const end of this.#endings) {
      await end();
    }
  }
}

export function expectTurn(phones, turn) {
  return Promise.all(phones.map((phone) => phone.expectTurn(turn)));
}

/** Every phone plays its own turns to the end, and all must then show the same game. */
export async function finish(phones, options) {
  await Promise.all(phones.map((phone) => phone.autoplay(options)));
  const [first, ...rest] = await Promise.all(
    phones.map(async (phone) => ({
      turn: await phone.turn(),
      winner: await phone.winner.textContent(),
      conditions: await phone.conditions.evaluateAll((words) => words.map((word) => word.dataset.condition)),
    })),
  );
  expect(rest).toEqual(rest.map(() => first));
  return first;
}
