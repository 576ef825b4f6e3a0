// Runs Aedes for `cargo xtask serve`: node aedes.js ADDRESS PORT

import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

const [host, port] = process.argv.slice(2);
const broker = await Aedes.createBroker();
const server = new WebSocketServer({ host, port: Number(port) });
server.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
