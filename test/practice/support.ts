import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { distance } from "../../src/base/geometry.ts";
import { ResourceTable } from "../../src/game/resource-table.ts";
import { World } from "../../src/game/world/world.ts";
import { logIn } from "../../src/host/net/index.ts";
import { ITEMS } from "../../src/practice/art/catalogue/index.ts";
import { TICK_MILLISECONDS } from "../../src/practice/game/objects/realm.ts";
import { startPractice } from "../../src/practice/server.ts";
import { decodeServerMessage, encodeMessage, ROOT_WIDGET } from "../../src/protocol/session/index.ts";
import { toWirePosition } from "../../src/protocol/units.ts";
import { Coord, Real } from "../../src/protocol/values/index.ts";
import { scratchFolder } from "../support/scratch.ts";

const PATIENCE = 40_000;

/** A practice server until the test ends. Its game moves only inside `until` and `run`. */
export async function startGame(options = {}) {
  const clock = new FakeClock();
  const faults = [];
  const clients = [];
  const report = (where) => faults.push(where);
  const server = await startPractice({
    certificateFolder: scratchFolder(),
    scenario: "meadow",
    clock,
    report,
    ...options,
  });
  onTestFinished(() => server.close());

  /** Runs the game a frame at a time, letting datagrams through, until `check` gives something. */
  async function until(check) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await pause(1)) {
      const found = check();
      if (found) return found;
      clock.advance(TICK_MILLISECONDS);
      for (const client of clients) client.world.tick(TICK_MILLISECONDS / 1000);
    }
    throw new Error(`It never came about that ${check}`);
  }

  /** Stands at the character list. */
  async function connect(account = 0, gamePort = server.gamePort) {
    const user = server.accounts[account].name;
    const secret = { cookie: server.issueCookie(user) };
    const { link } = await logIn({ server: { host: "127.0.0.1", port: server.authPort }, user, secret, gamePort });
    const client = new BareClient(link, until);
    clients.push(client);
    onTestFinished(async () => {
      expect(client.faults).toEqual([]);
      await link.close();
    });
    await until(() => client.find("charlist")?.heard("add").length === server.game.roster.charactersOf(user).length);
    return client;
  }

  return {
    server,
    game: server.game,
    faults,
    until,
    connect,
    run(seconds) {
      const end = clock.now() + 1000 * seconds;
      return until(() => clock.now() >= end);
    },
    async enter(account, gamePort) {
      const client = await connect(account, gamePort);
      await client.play();
      return client;
    },
  };
}

/** Keeps what a server says, and counts as a fault whatever would stop the official client. */
export class BareClient {
  faults = [];
  /** Every reliable message. */
  log = [];
  widgets = new Map();
  longestDatagram = 0;
  ending = undefined;

  constructor(link, until) {
    this.link = link;
    this.until = until;
    const report = (where, error) => this.faults.push(`${where}: ${error}`);
    this.world = new World({ resources: new ResourceTable(), requestGrid: (grid) => link.requestGrid(grid), report });
    this.#create({ id: ROOT_WIDGET, type: "root" });
    link.listen({
      message: (message) => {
        try {
          this.#receive(decodeServerMessage(message));
        } catch (error) {
          report("message", error);
        }
      },
      objects: (body) => {
        this.longestDatagram = Math.max(this.longestDatagram, body.length);
        this.world.objects.receive(body);
      },
      mapPiece: (body) => this.world.map.receive(body),
      ended: (ending) => {
        this.ending = ending;
      },
    });
  }

  #receive(message) {
    this.log.push(message);
    const { kind, id } = message;
    if (kind === "newWidget") this.widgets.get(message.parent).children.push(this.#create(message));
    else if (kind === "widgetMessage") this.widgets.get(id).messages.push(message);
    else if (kind === "destroyWidget") this.#destroy(this.widgets.get(id));
    else if (kind === "resourceBinding") this.world.resources.bind(id, message.resource);
    else if (kind === "globals") this.world.globals.receive(message);
    else if (kind === "mapInvalidation") this.world.map.invalidate(message.change);
  }

  #create(creation) {
    const messages = [];
    const widget = {
      ...creation,
      messages,
      children: [],
      heard: (name) => messages.filter((message) => message.name === name).map(({ args }) => args),
      last: (name) => widget.heard(name).at(-1),
      send: (name, ...args) => this.link.send(encodeMessage({ kind: "widgetMessage", id: creation.id, name, args })),
    };
    this.widgets.set(creation.id, widget);
    return widget;
  }

  #destroy(widget) {
    this.widgets.delete(widget.id);
    widget.children.forEach((child) => void this.#destroy(child));
  }

  all(type) {
    return [...this.widgets.values()].filter((widget) => widget.type.split(":")[0] === type);
  }

  find(type) {
    return this.all(type)[0];
  }

  async play(index = 0) {
    const list = this.find("charlist");
    list.send("play", list.heard("add")[index][0]);
    await this.arrival();
  }

  arrival() {
    return this.until(() => !this.find("ccnt") && this.body && this.world.nameOf(this.body));
  }

  get body() {
    return this.world.objects.get(this.find("gameui")?.args[1]);
  }

  get errors() {
    return this.find("gameui").heard("err").flat();
  }

  /** Titles by `"x,y"` or `"hand"`. */
  get items() {
    return Object.fromEntries(this.carried.map((item) => [placeOf(item), this.titleOf(item)]));
  }

  /** The widgets of the items in the pack and the hand. */
  get carried() {
    const holders = [this.find("inv").id, this.find("gameui").id];
    return this.all("item").filter(({ parent }) => holders.includes(parent));
  }

  nameOf(resource) {
    return this.world.resources.nameOf(resource);
  }

  titleOf({ args }) {
    return Object.values(ITEMS).find(({ name }) => name === this.nameOf(args[0])).title;
  }

  /** The first item with that title, in the pack if it is there. */
  named(title) {
    return [...this.carried, ...this.all("item")].find((item) => this.titleOf(item) === title);
  }

  /** The arguments of each entry of a widget's tooltip, by the end of the entry's resource name. */
  tooltip(widget) {
    const entries = widget.last("tt").map(([id, ...args]) => [this.nameOf(id).split("/").at(-1), args.map(plain)]);
    return Object.fromEntries(entries);
  }

  /** The text of a meter's tooltip. */
  meter(title) {
    const tips = this.all("im").map((meter) => meter.last("tip")[0].split(": "));
    return tips.find(([name]) => name === title)[1];
  }

  /** An attribute's base and effective values. */
  attribute(key) {
    const said = this.find("chr").heard("attr").flat();
    return said.slice(said.lastIndexOf(key) + 1).slice(0, 2);
  }

  get learning() {
    return this.find("chr").last("exp")[0];
  }

  act(...words) {
    this.find("scm").send("act", ...words, 0);
  }

  /** Waits for a radial menu, and chooses from it. */
  async choose(label) {
    const menu = await this.until(() => this.find("sm"));
    expect(menu.args).toContain(label);
    menu.send("cl", menu.args.indexOf(label), 0);
    await this.until(() => !this.widgets.has(menu.id));
  }

  /** Right-clicks an item by its title, or an object, and chooses from its menu. */
  async use(target, label) {
    if (typeof target === "string") this.named(target).send("iact", new Coord(1, 1), 0);
    else this.rightClick(target);
    await this.choose(label);
  }

  async take(title) {
    this.named(title).send("take", new Coord(1, 1));
    await this.until(() => this.items.hand === title);
  }

  /** Answers a placement preview. */
  async place(position) {
    const view = this.find("mapview");
    await this.until(() => view.heard("place").length > view.heard("unplace").length);
    view.send("place", toWirePosition(position), 0, 1, 0);
    await this.until(() => view.heard("place").length === view.heard("unplace").length);
  }

  /** Waits for an error that is new since `action`, and gives it. */
  async refusal(action) {
    const { length } = this.errors;
    await action();
    return this.until(() => this.errors[length]);
  }

  item(place) {
    return this.carried.find((item) => placeOf(item) === place);
  }

  /** The nearest object with this in its resource's name. */
  object(part) {
    const away = (object) => distance(object.position, this.body.position);
    const matches = [...this.world.objects].filter((object) => this.world.nameOf(object)?.includes(part));
    return matches.sort((a, b) => away(a) - away(b))[0];
  }

  click(position, button = 1, ...hit) {
    this.find("mapview").send("click", new Coord(0, 0), toWirePosition(position), button, 0, ...hit);
  }

  rightClick({ id, anchor }) {
    this.click(anchor, 3, 0, id, toWirePosition(anchor), 0, -1);
  }

  /** Clicks, and gives the places passed until the character stands still. */
  async walk(position) {
    const passed = [];
    this.click(position);
    await this.until(() => this.body.motion);
    await this.until(() => passed.push(this.body.position) && !this.body.motion);
    return passed;
  }

  /** Chooses the first petal of an object's menu, and waits for an item or an error. */
  async pick(object) {
    const outcomes = () => Object.values(this.items).filter(Boolean).length + this.errors.length;
    const before = outcomes();
    this.rightClick(object);
    (await this.until(() => this.find("sm"))).send("cl", 0, 0);
    await this.until(() => outcomes() > before);
  }
}

/** With reals as numbers. */
export function plain(value) {
  return Array.isArray(value) ? value.map(plain) : value instanceof Real ? value.value : value;
}

function placeOf({ placement: [first] }) {
  return first === "hand" ? first : `${first.x},${first.y}`;
}
