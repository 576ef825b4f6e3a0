// One phone's way to a relay, which can fail as a mobile network does: with no word to either end.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Transform } from "node:stream";

const LOOPBACK = "127.0.0.1";

export async function startLink(relayUrl) {
  const sockets = new Set();
  let isCut = false;
  let lag = 0;
  const delayed = () =>
    new Transform({
      transform(bytes, _, done) {
        setTimeout(() => this.writableEnded || this.push(bytes), lag);
        done();
      },
    });
  const server = createServer({ noDelay: true }, (phone) => {
    sockets.add(phone.on("error", () => {}));
    if (!isCut) {
      const relay = connect({ port: new URL(relayUrl).port, host: LOOPBACK, noDelay: true });
      sockets.add(relay.on("error", () => phone.destroy()));
      phone.pipe(relay);
      (lag > 0 ? relay.pipe(delayed()) : relay).pipe(phone);
    }
  });
  await once(server.listen(0, LOOPBACK), "listening");
  return {
    url: `ws://${LOOPBACK}:${server.address().port}/mqtt`,
    /** Sockets that were open stay open, and never carry anything again. */
    cut() {
      isCut = true;
      for (const socket of sockets) {
        socket.unpipe();
      }
    },
    /** On sockets opened from now on, all that the relay sends is this late. */
    lag(milliseconds) {
      lag = milliseconds;
    },
    mend() {
      isCut = false;
    },
    stop() {
      server.close();
      for (const socket of sockets) {
        socket.destroy();
      }
    },
  };
}
