import { withAddon } from "../../support/addon.ts";
import { createSheet, invent, SHEET } from "../../support/sheet.ts";
import { middleOf } from "../../support/stage.ts";

/** A game with an empty sheet and no fight, beside an addon whose Lua has the session as `s`. */
export async function withSheet({ permissions = [], ...options } = {}) {
  const set = await withAddon({ permissions }, { fetch: invent, ...options });
  const { session, server, tree } = await set.logIn();
  server.openGame();
  createSheet(server);
  await set.run();
  set.lua("s = hafen.session():current()");

  const ids = new Map();
  const shown = (selector) =>
    tree
      .locate(selector)
      .all()
      .filter((widget) => widget.showing);
  const the = (selector) => {
    const found = shown(selector);
    if (found.length !== 1) throw new Error(`${found.length} widgets show as ${selector}`);
    return found[0];
  };
  const pointOf = (target) => middleOf(typeof target === "string" ? the(target) : target);
  async function press(target, button = 1, mods = 0) {
    set.click(pointOf(target), button, mods);
    await set.run();
  }
  return {
    ...set,
    ...{ session, server, tree, shown, the, press, pointOf },
    /** The id of a resource, bound on first use. */
    res(name) {
      if (!ids.has(name)) server.bind(ids.set(name, 100 + ids.size).get(name), name);
      return ids.get(name);
    },
    async tell(...message) {
      server.tell(...message);
      await set.run();
      await set.run();
    },
    /** What the client has sent since this was last asked. */
    sent: () => server.heard.splice(0),
    texts: (selector) => shown(selector).map(({ text }) => text),
    /** The texts of a list's rows, from the top. */
    rows: (selector) =>
      shown(`${selector} @IconText`)
        .sort((a, b) => a.rootBox.y - b.rootBox.y)
        .map(({ text, contents }) => [text, contents.value].join(" ").trim()),
    async open(tab) {
      if (!tree.byServerId(SHEET).visible) await press("button[text=Character]");
      await press(`@CharWnd button[text=${tab}]`);
    },
    async tipOf(target) {
      set.screen.pointerMove({ ...pointOf(target), mods: 0 });
      await set.run();
      return set.screen.tooltip?.text;
    },
    async drag(from, to) {
      const [start, end] = [pointOf(from), pointOf(to)];
      set.screen.pointerMove({ ...start, mods: 0 });
      set.screen.pointerDown({ ...start, button: 1, mods: 0 });
      set.screen.pointerMove({ ...end, mods: 0 });
      set.screen.pointerUp({ ...end, button: 1, mods: 0 });
      await set.run();
    },
  };
}
