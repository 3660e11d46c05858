import { at, middleOf, stage } from "../support/stage.ts";

/** A client in the game. `files` are the resources that its server has, by name. */
export async function inGame({ files = {}, ...options } = {}) {
  const fetched = [];
  const fetch = async (name) => {
    fetched.push(name);
    return files[name] ?? Promise.reject(new Error(`no ${name}`));
  };
  const client = stage({ fetch, ...options });
  const { session, server, tree } = await client.logIn();
  server.openGame();
  await client.run();
  server.heard.length = 0;
  const find = (selector) => tree.locate(selector).find();
  return {
    ...client,
    ...{ session, server, tree, fetched, find },
    /** Clicks a widget, or the one that a selector finds. */
    press: (what, ...rest) => client.click(middleOf(typeof what === "string" ? find(what) : what), ...rest),
    key: (key, mods = 0) => client.screen.keyDown({ key, mods }),
    /** Everything that a widget and what shows in it say. */
    textsOf: (widget) => [widget, ...widget.descendants()].flatMap(({ showing, text }) => (showing && text) || []),
    /** What the client has sent since this was last asked. */
    sent: () => server.heard.splice(0),
    /** Opens a served window as widget 20. */
    async open(type, ...args) {
      server.create(20, type, 1, ["misc", at(120, 60)], ...args);
      await client.run();
      return tree.byServerId(20);
    },
    async tell(id, name, ...args) {
      server.tell(id, name, ...args);
      await client.run();
    },
  };
}
