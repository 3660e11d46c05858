import { createSocket } from "node:dgram";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { Random } from "../../src/base/random.ts";
import { SOCKET_BUFFERS } from "../../src/protocol/transport/datagram.ts";

const LOOPBACK = "127.0.0.1";
const LONGEST_DELAY = 40;

/**
 * A UDP proxy on loopback, until the test ends. In both directions it drops, repeats and delays each datagram with the
 * given chances. To play through it, log in with a cookie and `gamePort: proxy.port`, or have the server name that port.
 * `counts` says what it did. `chances` may be changed while it runs.
 */
export async function startLossyProxy(targetPort, { seed = 1, loss = 0.2, duplication = 0.2, reordering = 0.2 } = {}) {
  const chances = { loss, duplication, reordering };
  const counts = { seen: 0, dropped: 0, duplicated: 0, delayed: 0 };
  const timers = new Set();
  const later = (action, delay) => {
    const timer = setTimeout(() => {
      timers.delete(timer);
      action();
    }, delay);
    timers.add(timer);
  };
  const open = () => createSocket({ type: "udp4", ...SOCKET_BUFFERS });

  /** Each direction of each client draws from its own sequence, so that timing does not change who gets which fate. */
  const lane = (laneSeed, socket, port) => {
    const random = new Random(laneSeed);
    const happens = (chance, count) => random.next() < chance && ++counts[count];
    return (datagram) => {
      counts.seen++;
      if (happens(chances.loss, "dropped")) return;
      for (let copies = happens(chances.duplication, "duplicated") ? 2 : 1; copies > 0; copies--) {
        const send = () => socket.send(datagram, port, LOOPBACK);
        if (happens(chances.reordering, "delayed")) later(send, random.between(1, LONGEST_DELAY));
        else send();
      }
    };
  };

  const front = open();
  const clients = new Map();
  front.on("message", (datagram, { port }) => {
    if (!clients.has(port)) {
      const back = open().bind(0, LOOPBACK);
      const laneSeed = seed * 1000 + clients.size * 2;
      back.on("message", lane(laneSeed, front, port));
      clients.set(port, { back, forward: lane(laneSeed + 1, back, targetPort) });
    }
    clients.get(port).forward(datagram);
  });
  await once(front.bind(0, LOOPBACK), "listening");
  onTestFinished(() => {
    for (const timer of timers) clearTimeout(timer);
    for (const socket of [front, ...[...clients.values()].map(({ back }) => back)]) socket.close();
  });
  return { port: front.address().port, counts, chances };
}
