import { float32, Writer } from "../../src/protocol/values/index.ts";
import { rawLayer } from "../../src/resources/write/fields.ts";
import { tooltipLayer, writeContainer } from "../../src/resources/write/index.ts";
import { png, uiStage } from "../api/ui/support.ts";
import { at, middleOf } from "../support/stage.ts";

export const real = float32;

/** In the older form, which has an id and a depth. */
export function image(color, { w = 32, h = 32, id = -1, z = 0 } = {}) {
  return rawLayer(
    "image",
    new Writer()
      .int16(z)
      .int16(0)
      .int8(0)
      .int16(id)
      .int16(0)
      .int16(0)
      .bytes(png(color, w, h)),
  );
}

export function code(role, className) {
  return rawLayer("codeentry", new Writer().int8(1).string(role).string(className).string("").string(""));
}

export const named = (name, color = "gray", size = {}) => [image(color, size), tooltipLayer(name)];

const RESOURCES = {
  apple: [...named("Apple", "red"), rawLayer("pagina", new Writer().text("Keeps the $b{healer} away."))],
  stone: named("Stone", "blue"),
  board: named("Board", "lime", { h: 96 }),
  hide: named("Hide", "tan", { w: 64, h: 64 }),
  "gfx/hud/chr/str": named("Strength"),
  "gfx/hud/chr/dex": named("Dexterity"),
};

/**
 * A character in the world, whose resources are those above and `resources`, as lists of layers. The game screen is 1,
 * its map 2 and its inventory 3. `id(name)` binds a resource, and `tt(name, ...args)` makes a tooltip's entry.
 */
export async function itemStage({ resources, open = uiStage, ...options } = {}) {
  const layers = { ...RESOURCES, ...resources };
  const fetched = [];
  const fetch = async (name) => {
    fetched.push(name);
    if (!layers[name]) throw new Error(`no ${name}`);
    return writeContainer({ version: 1, layers: layers[name] });
  };
  const set = await open({ fetch, ...options });
  const { server, tree, session } = await set.logIn();
  const ids = new Map();
  const id = (name) => {
    if (!ids.has(name)) server.bind(ids.set(name, 100 + ids.size).get(name), name);
    return ids.get(name);
  };
  /** Pictures are decoded off the thread. */
  const settle = async () => {
    do await set.run();
    while (set.application.pictures.busy);
    await set.run();
  };
  const pointAt = (target) => (typeof target === "number" ? middleOf(tree.byServerId(target)) : target);
  server.openGame();
  await set.run();
  server.heard.length = 0;

  return {
    ...set,
    ...{ server, tree, session, id, fetched, settle },
    tt: (name, ...args) => [id(`ui/tt/${name}`), ...args],
    widget: (serverId) => tree.byServerId(serverId),
    find: (selector) => tree.locate(selector).find(),
    /** What the client has sent since this was last asked. */
    sent: () => server.heard.splice(0),
    item(serverId, name, parent, placement, ...info) {
      server.create(serverId, "item", parent, placement, id(name));
      if (info.length > 0) server.tell(serverId, "tt", ...info);
    },
    /** A window, 10, round a widget of that type, 11. */
    inWindow(title, type, ...args) {
      server.create(10, "wnd", 1, ["misc", at(200, 200)], at(380, 370), title);
      server.create(11, type, 10, [at(0, 0)], ...args);
    },
    press: (target, button, mods) => set.click(pointAt(target), button, mods),
    roll: (target, notches, mods = 0) => set.screen.wheel({ ...pointAt(target), notches, mods }),
    /** Gives the lines of the tooltip there. */
    async hover(target) {
      set.screen.pointerMove({ ...pointAt(target), mods: 0 });
      await settle();
      return set.screen.tooltip?.text.split("\n");
    },
  };
}
