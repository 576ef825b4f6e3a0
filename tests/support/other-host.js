// The host of another release, from docs/room-protocol.md. It shares no code with the game.
import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { xchacha20poly1305 } from "@noble/ciphers/chacha";
import { connectAsync } from "mqtt";

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [HOST, GUEST] = [Buffer.of(0), Buffer.of(1)];

function derive(label, ...parts) {
  const input = Buffer.concat([Buffer.from(`last-one-standing/${label}\0`), ...parts]);
  return createHash("sha512").update(input).digest().subarray(0, 32);
}

/** Answers every call with a beat in this version of the protocol. */
export async function startHostOfVersion(version, relayUrl) {
  const [epoch, count] = [1, 1];
  const body = Buffer.of(version, epoch, count);
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const key = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url");
  const number = derive("code", key).readBigUInt64LE() >> 4n;
  const code = Buffer.from(BigUint64Array.of(number).buffer);
  const topic = (sender) =>
    `los/${String.fromCharCode(
      ...derive("topic", code, sender)
        .subarray(0, 20)
        .map((byte) => 97 + (byte % 26)),
    )}`;
  const beat = () => {
    const nonce = randomBytes(24);
    const plain = Buffer.concat([key, sign(null, derive("message", code, HOST, body), privateKey), body]);
    return Buffer.concat([nonce, xchacha20poly1305(derive("cipher", code), nonce).encrypt(plain)]);
  };
  const client = await connectAsync(relayUrl);
  await client.subscribeAsync(topic(GUEST));
  client.on("message", () => client.publish(topic(HOST), beat()));
  return {
    code: [...number.toString(32).padStart(12, "0")]
      .map((digit) => ALPHABET[Number.parseInt(digit, 32)])
      .join(""),
    stop: () => client.endAsync(true),
  };
}
