import { setImmediate as turn } from "node:timers/promises";
import { Client } from "../../src/api/client.ts";
import { SCRIPT } from "../../src/api/core/permissions.ts";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { FaultLog } from "../../src/base/faults.ts";
import { Profiler } from "../../src/base/profiler.ts";
import { assemble } from "../../src/client/assemble.ts";
import { ObservedPreferences } from "../../src/client/preferences.ts";
import * as sessionCode from "../../src/client/sessions/code.ts";
import { decodeClientMessage, encodeMessage } from "../../src/protocol/session/index.ts";
import { Coord, ResourceRef } from "../../src/protocol/values/index.ts";
import { Screen, Toolkit } from "../../src/ui/index.ts";

export const FRAME = 16;
export const at = (x, y) => new Coord(x, y);

/** A link whose far end is the test. It carries real message bytes. */
export class ScriptedServer {
  /** What the client sent, as `[id, name, ...args]`. */
  heard = [];
  gridRequests = [];
  closed = false;

  constructor(account) {
    this.account = account;
  }

  listen(listener) {
    this.client = listener;
  }

  send(message) {
    const { id, name, args } = decodeClientMessage(message);
    if (name !== "focus") this.heard.push([id, name, ...args]);
  }

  requestGrid(grid) {
    this.gridRequests.push(grid);
  }

  async handOver() {
    return this.next;
  }

  async close() {
    this.end({ clean: true, reason: "You have logged out." });
  }

  end(ending) {
    if (!this.closed) this.client?.ended(ending);
    this.closed = true;
  }

  say(message) {
    this.client.message(encodeMessage(message));
  }

  create(id, type, parent, placement, ...args) {
    this.say({ kind: "newWidget", id, type, parent, placement, args });
  }

  tell(id, name, ...args) {
    this.say({ kind: "widgetMessage", id, name, args });
  }

  destroy(id) {
    this.say({ kind: "destroyWidget", id });
  }

  bind(id, name, version = 1) {
    this.say({ kind: "resourceBinding", id, resource: new ResourceRef(name, version) });
  }

  /** The game screen is 1, its map 2, its inventory 3 and its chat 4. */
  openGame(character = "Sigrid") {
    this.create(1, "gameui", 0, [at(0, 0)], character, 7);
    this.create(2, "mapview", 1, ["mapview"], at(800, 600), at(0, 0), 7);
    this.create(3, "inv", 1, ["inv"], at(4, 4));
    this.create(4, "mchat", 1, ["chat"], "Area Chat", 0);
  }
}

/** A whole client on a fake clock, whose logins lead to scripted servers. `fetch` gives resources. */
export function stage({ fetch = async (name) => Promise.reject(new Error(`no ${name}`)), ...overrides } = {}) {
  const clock = new FakeClock();
  const faults = new FaultLog();
  const preferences = new ObservedPreferences(overrides.preferences);
  const profiler = new Profiler(clock);
  const { graphics } = overrides;
  const toolkit = new Toolkit({ clock, profiler, preferences, graphics });
  const canvas = graphics?.createCanvas(1024, 768);
  const screen = new Screen({ toolkit, report: faults.report, canvas });
  const servers = [];
  const logged = [];
  const gateway = {
    async logIn({ user = `account${servers.length + 1}` }) {
      servers.push(new ScriptedServer(user));
      return { link: servers.at(-1), resourceSet: "scripted" };
    },
    resources: () => ({ fetch }),
    remembered: async () => [],
    ...overrides.gateway,
  };
  const launch = { officialServer: "official.invalid", logIn: false, ...overrides.launch };
  const addons = { list: async () => [], onSave: () => () => {} };
  const host = {
    gateway,
    preferences,
    launch,
    addons,
    data: {},
    about: {},
    log: (line) => logged.push(line),
    ...overrides.host,
  };
  const window = { title: "", visible: true, inFront: true, frames: 0 };
  const application = assemble(
    {
      headless: false,
      profiler,
      loadSessionCode: async () => sessionCode,
      inFront: () => window.inFront,
      memory: () => undefined,
      setInterfaceScale: (scale) => screen.resize({ w: 1024, h: 768 }, scale),
      clock,
      faults,
      screen,
      graphics,
      host,
      views: overrides.views,
      setTitle(title) {
        window.title = title;
      },
      requestFrame: (frame, delay) =>
        clock.after(Math.max(1, Math.ceil(delay / FRAME)) * FRAME, () => {
          window.frames++;
          frame(window.visible);
        }),
      ...overrides.platform,
    },
    overrides.addons,
  );

  /** Lets promises settle and frames run. */
  async function run(milliseconds = 2 * FRAME) {
    for (let left = milliseconds; left > 0; left -= 10 * FRAME) {
      await turn();
      clock.advance(Math.min(left, 10 * FRAME));
    }
    await turn();
    clock.advance(FRAME);
  }

  return {
    application,
    client: new Client(application, SCRIPT),
    ...{ clock, screen, canvas, preferences, servers, logged, window, run },
    problems: () => faults.list().map(({ where }) => where),
    async logIn() {
      const session = await application.logIn({ kind: "practice" });
      application.show(session);
      return { session, server: servers.at(-1), tree: session.tree };
    },
    click({ x, y }, button = 1, mods = 0) {
      screen.pointerMove({ x, y, mods });
      screen.pointerDown({ x, y, button, mods });
      screen.pointerUp({ x, y, button, mods });
    },
    type(text) {
      for (const key of text) screen.keyDown({ key: key === "\n" ? "Enter" : key, mods: 0 });
    },
  };
}

export function middleOf(widget) {
  const { x, y, w, h } = widget.rootBox;
  return { x: x + (w >> 1), y: y + (h >> 1) };
}
