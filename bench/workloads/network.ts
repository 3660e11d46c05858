import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { logIn } from "../../src/host/net/index.ts";
import { startNetwork } from "../../src/practice/net/index.ts";
import { MessageType } from "../../src/protocol/session/index.ts";
import { SessionCipher } from "../../src/protocol/transport/cipher.ts";
import { median } from "../measure.ts";

const salt = randomBytes(16);
const HASHES = [
  ["SHA-256", { name: "sha256" }],
  ["PBKDF2 (65,536 rounds)", { name: "pbkdf2", roundsLog2: 16, salt }],
  ["Argon2id (16 MiB, 3 passes)", { name: "argon2", passes: 3, memoryLog2: 14, lanes: 1, salt }],
  ["Pufferfish2 (256 KiB, 64 rounds)", { name: "pfcrypt", roundsLog2: 6, memoryLog2: 8, salt }],
];
const FEW = { repeats: 5, warmUp: 1 };
const MESSAGES = 50_000;
const DATAGRAMS = 10_000;

const ignore = () => {};
const DEAF = Object.fromEntries(
  ["message", "objects", "mapPiece", "gridRequested", "objectAcknowledged", "ended"].map((name) => [name, ignore]),
);

/** Runs `use` against a practice network with no game behind it. Both ends share this thread. */
async function withNetwork(hash, use) {
  const certificateFolder = mkdtempSync(join(tmpdir(), "stenness-"));
  const peers = [];
  const network = await startNetwork({
    certificateFolder,
    accounts: [{ name: "bench", hash }],
    welcome: (peer) => peers.push(peer) && DEAF,
    resources: ignore,
    report: console.error,
  });
  const server = { host: "127.0.0.1", port: network.authPort };
  const enter = (options) => logIn({ server, certificate: network.certificate, user: "bench", ...options });
  try {
    const { password, token } = network.accounts[0];
    return await use({
      enter,
      peers,
      secrets: { password: { password }, token: { token: Buffer.from(token, "hex") } },
    });
  } finally {
    await network.close();
    rmSync(certificateFolder, { recursive: true });
  }
}

function login(id, title, kind, hash) {
  const measure = async ({ enter, secrets }) => {
    const links = [];
    const closeLast = () => links.pop()?.close();
    const once = async () => links.push((await enter({ secret: secrets[kind] })).link);
    return median(once, { ...FEW, prepare: closeLast }).finally(closeLast);
  };
  return { id: `login-${id}`, title, unit: "ms", run: () => withNetwork(hash, measure) };
}

function stream(name, encrypt) {
  const message = { type: MessageType.widgetMessage, payload: new Uint8Array(100) };
  const measure = async ({ enter, peers, secrets }) => {
    const { link } = await enter({ secret: secrets.token, encrypt });
    let arrived = 0;
    let done = ignore;
    link.listen({ ...DEAF, message: () => ++arrived % MESSAGES === 0 && done() });
    const once = () =>
      new Promise((resolve) => {
        done = resolve;
        for (let count = 0; count < MESSAGES; count++) peers[0].send(message);
      });
    return median(once, FEW).finally(() => link.close());
  };
  const title = `50,000 reliable messages of 100 bytes to the client, ${name}`;
  return { id: `reliable-${name}`, title, unit: "ms", run: () => withNetwork(undefined, measure) };
}

function sealing() {
  const [client, server] = ["client", "server"].map((side) => new SessionCipher(salt, salt, side));
  const datagram = new Uint8Array(200);
  return median(() => {
    for (let count = 0; count < DATAGRAMS; count++) client.openDatagram(server.seal(datagram));
  }, FEW);
}

export const workloads = [
  ...HASHES.map(([title, hash]) => login(hash.name, `log in by SRP with ${title}`, "password", hash)),
  login("token", "log in with a token", "token", undefined),
  stream("plain", false),
  stream("encrypted", true),
  { id: "seal", title: "seal and open 10,000 datagrams of 200 bytes", unit: "ms", run: sealing },
];
