// Two unrelated MQTT brokers, each serving WebSockets on a free loopback port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

const LOOPBACK = "127.0.0.1";
const START_MILLISECONDS = 15_000;

/** Also has `plainAddress`, where it serves MQTT with no WebSocket. */
export async function startMosquitto() {
  const plainPort = await freePort();
  const relay = await restartable((port) => runMosquitto(port, plainPort));
  return { ...relay, plainAddress: `${LOOPBACK}:${plainPort}` };
}

/**
 * Also has two records, which last through restarts:
 * `published`, with `{ clientId, topic, payload }` for each message from a client, and
 * `connections`, with `{ clientId, bytesIn, bytesOut }`, as the broker counts them, WebSocket framing included.
 */
export async function startAedes() {
  const records = { published: [], connections: [] };
  return { ...(await restartable((port) => runAedes(port, records))), ...records };
}

/** Each broker that this machine has, by name. `cargo xtask ci` and `bench` name a Mosquitto. */
export const BROKERS = { ...(process.env.MOSQUITTO && { Mosquitto: startMosquitto }), Aedes: startAedes };
export const startBestBroker = BROKERS.Mosquitto ?? BROKERS.Aedes;

/** `run` listens on a port, and returns a function that cuts every connection and stops. */
async function restartable(run) {
  const port = await freePort();
  let end = await run(port);
  const stop = async () => {
    const ending = end?.();
    end = null;
    await ending;
  };
  const restart = async () => {
    await stop();
    end = await run(port);
  };
  return { url: `ws://${LOOPBACK}:${port}/mqtt`, stop, restart };
}

async function runMosquitto(port, plainPort) {
  const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
  const file = join(folder, "mosquitto.conf");
  const settings = [
    `listener ${plainPort} ${LOOPBACK}`,
    `listener ${port} ${LOOPBACK}`,
    "protocol websockets",
    // Without this, the WebSocket listener binds every interface.
    "socket_domain ipv4",
    "allow_anonymous true",
    "set_tcp_nodelay true",
    "log_type error",
  ];
  writeFileSync(file, `${settings.join("\n")}\n`);

  const child = spawn(process.env.MOSQUITTO, ["-c", file], { stdio: "inherit" });
  const closed = new Promise((resolve) => child.on("close", resolve));
  const kill = () => child.kill("SIGKILL");
  const end = async () => {
    process.off("exit", kill);
    kill();
    await closed;
  };
  process.on("exit", kill);
  try {
    await once(child, "spawn");
    const deadline = performance.now() + START_MILLISECONDS;
    while (!(await isListening(port))) {
      if (child.exitCode !== null || performance.now() > deadline) {
        await end();
        throw new Error(`Mosquitto did not start on port ${port}`);
      }
      await sleep(10);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return end;
}

async function runAedes(port, { published, connections }) {
  const broker = await Aedes.createBroker();
  broker.on("publish", ({ topic, payload }, client) => {
    if (client) {
      published.push({ clientId: client.id, topic, payload: Buffer.from(payload) });
    }
  });
  const server = new WebSocketServer({ host: LOOPBACK, port });
  server.on("connection", (socket, request) => {
    const client = broker.handle(createWebSocketStream(socket), request);
    connections.push({
      get clientId() {
        return client.id;
      },
      get bytesIn() {
        return request.socket.bytesRead;
      },
      get bytesOut() {
        return request.socket.bytesWritten;
      },
    });
  });
  await once(server, "listening");
  return async () => {
    for (const socket of server.clients) {
      socket.terminate();
    }
    await Promise.all([server, broker].map((part) => new Promise((resolve) => part.close(resolve))));
  };
}

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function isListening(port) {
  const socket = connect(port, LOOPBACK);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
