import { ExploredMaps } from "../../game/explored/maps.ts";
import type { Link, LinkListener } from "../../protocol/link.ts";
import { Coord, type Value } from "../../protocol/values/index.ts";
import { ResourcePool } from "../../resources/pool.ts";
import { WidgetTexture } from "../../ui/index.ts";
import { Session, type SessionContext } from "./session.ts";

const SCREEN_ID = 1;
const PARTS: readonly (readonly [type: string, slot: string, ...args: Value[]])[] = [
  ["scm", "menu"],
  ["speedget", "meter", 1, 3],
  ["mchat", "chat", "Area Chat", 0],
];

/**
 * Builds and paints a game screen where nobody sees it, so that the first frame in the world finds its code compiled
 * and its art ready. It has no server, no resources and no stored map.
 */
export async function rehearse(context: Omit<SessionContext, "maps" | "pool" | "server">): Promise<void> {
  const { clock, faults, screen } = context.platform;
  const maps = new ExploredMaps({ clock, report: faults.report, notify() {} }, undefined);
  const pool = new ResourcePool({ fetch: () => new Promise(() => {}) }, faults.report);
  const session = new Session({ ...context, maps, pool, server: "" }, silentLink());
  try {
    const { game, tree } = session;
    const create = (id: number, type: string, parent: number, placement: Value, args: Value[]): void =>
      game.accept({ kind: "newWidget", id, type, parent, placement: [placement], args });
    create(SCREEN_ID, "gameui", 0, new Coord(0, 0), ["", 0]);
    for (const [index, [type, slot, ...args]] of PARTS.entries())
      create(SCREEN_ID + 1 + index, type, SCREEN_ID, slot, args);
    game.commands.drain();
    tree.tick(0);
    tree.root.own(new WidgetTexture(tree.root)).update(screen.scale);
  } finally {
    await session.close();
    await maps.close();
    pool.dispose();
  }
}

function silentLink(): Link {
  let client: LinkListener | undefined;
  return {
    account: "",
    listen(listener) {
      client = listener;
    },
    send() {},
    requestGrid() {},
    handOver: () => Promise.reject(new Error("A rehearsal has no server.")),
    close: async () => client?.ended({ clean: true, reason: "" }),
  };
}
