import type { Clock } from "../../../base/clock.ts";
import type { Welcome } from "../../../practice/net/peer.ts";
import type { Link, LinkListener } from "../../../protocol/link.ts";
import { DeltaReader } from "../../../protocol/objects/index.ts";

/** Joins a client to the practice game with no socket between them, so that both run on one clock, however fast. */
export function directLink(welcome: Welcome, account: string, clock: Clock): Link {
  let queue: (() => void)[] = [];
  let client: LinkListener | undefined;
  let open = true;

  function flush(): void {
    if (!client) return;
    const deliveries = queue;
    queue = [];
    for (const deliver of deliveries) deliver();
  }

  function post(deliver: () => void): void {
    if (open && queue.push(deliver) === 1) clock.after(1, flush);
  }

  function end(): void {
    post(() => {
      server.ended();
      client?.ended({ clean: true, reason: "You have logged out." });
    });
    open = false;
  }

  const server = welcome({
    account,
    helloArgs: [],
    send: (message) => post(() => client?.message(message)),
    sendMapPiece: (body) => post(() => client?.mapPiece(body)),
    sendObjects: (body) =>
      post(() => {
        client?.objects(body);
        for (const delta = new DeltaReader(body); delta.next(); ) server.objectAcknowledged(delta.id, delta.frame);
      }),
    close: end,
  });

  return {
    account,
    listen(listener) {
      client = listener;
      flush();
    },
    send: (message) => post(() => server.message(message)),
    requestGrid: (grid) => post(() => server.gridRequested(grid)),
    handOver: () => Promise.reject(new Error("The practice world has one server.")),
    async close() {
      end();
      flush();
    },
  };
}
