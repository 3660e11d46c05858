import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { ready } from "../../src/base/pending.ts";
import { createArt } from "../../src/practice/art/index.ts";
import { Writer } from "../../src/protocol/values/index.ts";
import { writeContainer } from "../../src/resources/write/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { at, middleOf, stage } from "../support/stage.ts";

/** Counts the 3D views that exist, and the frames that they draw. */
function countingViews() {
  const open = new Set();
  const world = (_, shown) => {
    open.add(shown);
    return { drawn: true, resize() {}, draw() {}, dispose: () => open.delete(shown) };
  };
  return { open, views: ready({ world, configure() {}, warm() {} }) };
}

async function withThree(options) {
  const client = stage(options);
  for (const name of ["Astrid", "Bjorn", "Sigrid"]) (await client.logIn()).server.openGame(name);
  await client.run();
  const command = async (line) => (await client.application.console.run(line))?.text;
  return { ...client, command, sessions: client.application.sessions, shown: () => client.application.current?.user };
}

describe("several sessions", () => {
  test("only the drawn one has a 3D view, and the others keep asking for ground", async () => {
    const { open, views } = countingViews();
    const { application, sessions, servers, run } = await withThree({ views });
    expect([...open]).toEqual([sessions[2].game.world]);
    application.show(sessions[0]);
    for (const server of servers) server.gridRequests.length = 0;
    await run(1500);
    expect([...open]).toEqual([sessions[0].game.world]);
    expect(servers.every(({ gridRequests }) => gridRequests.length > 0)).toBe(true);
  });

  test("only the drawn one makes a sound, at the player's volume, and it stops with its tree", async () => {
    const clip = new Writer().int8(1).string("cl").text("OggS").finish();
    const played = [];
    const audio = { play: (_, options) => new Promise(() => played.push(options)) };
    const fetch = async () => writeContainer({ version: 1, layers: [{ type: "audio2", data: clip }] });
    const { application, servers, run } = await withThree({ fetch, platform: { audio } });
    application.settings.masterVolume.value = 0.5;
    application.settings.eventVolume.value = 0.5;
    for (const server of servers) {
      server.bind(9, "sfx/bell");
      server.tell(0, "sfx", 9);
    }
    await run(400);
    expect(played.map(({ volume, signal }) => [volume, signal.aborted])).toEqual([[0.25, false]]);
    await servers[2].close();
    await run();
    expect(played[0].signal.aborted).toBe(true);
  });

  test("share a resource, and not the ids that they know it by", async () => {
    const art = createArt();
    const fetched = [];
    const { servers, sessions, run } = await withThree({
      fetch: async (name) => fetched.push(name) && art.get(name).bytes,
    });
    for (const [index, server] of servers.entries()) {
      server.bind(index, "gfx/invobjs/apple", art.get("gfx/invobjs/apple").version);
      server.create(20, "item", 3, [at(0, 0)], index);
    }
    await run(400);
    expect(sessions.map(({ game }) => game.screen.inventory.items[0].info.name)).toEqual(["Apple", "Apple", "Apple"]);
    expect([fetched, sessions[0].game.resources.nameOf(1)]).toEqual([["gfx/invobjs/apple"], undefined]);
  });

  test(":session lists, anchors and drops by number, account or character", async () => {
    const { command, shown, run } = await withThree();
    expect(await command("session list")).toBe(
      "  1. Astrid (account1): Entering the world\n  2. Bjorn (account2): Entering the world\n* 3. Sigrid (account3): Entering the world",
    );
    await command("session anchor bjorn");
    expect(shown()).toBe("account2");
    await command("session anchor 1");
    expect(shown()).toBe("account1");
    await command("session drop account3");
    await run();
    expect(await command("session anchor Sigrid")).toBe("There is no session Sigrid.");
    await command("session drop all");
    await run();
    expect(await command("session")).toBe("Nobody is logged in.");
  });

  test(":session add logs a remembered account in, behind the one on screen, and never guesses between two", async () => {
    const accounts = [
      ["Ulf", "north"],
      ["Ylva", "north"],
      ["Ylva", "south"],
    ].map(([user, server]) => ({ user, server }));
    const { command, shown, servers, run } = await withThree({ gateway: { remembered: async () => accounts } });
    expect(await command("session users")).toBe("Ulf at north\nYlva at north\nYlva at south");
    expect(await command("session add ylva")).toBe("Say which ylva: Ylva@north or Ylva@south.");
    expect(await command("session add Nobody")).toContain("No login of Nobody is remembered");
    void command('session add ulf "Ulf the Red"');
    await run();
    servers[3].create(1, "charlist", 0, [at(0, 0)], 3);
    for (const name of ["Ulf", "Ulf the Red"]) servers[3].tell(1, "add", name);
    await run();
    expect([servers[3].heard, shown()]).toEqual([[[1, "play", "Ulf the Red"]], "account3"]);
  });

  test("the hotkeys and the switcher change which is drawn", async () => {
    const { screen, shown, click, run, servers } = await withThree();
    const alt = (key) => screen.keyDown({ key, mods: Mod.alt });
    alt("n");
    expect(shown()).toBe("account1");
    alt("p");
    alt("p");
    expect(shown()).toBe("account2");
    alt("l");
    const switcher = screen.layer.locate("window[title=Sessions]");
    click(middleOf(switcher.locate("label[text^=Astrid]").find()));
    expect(shown()).toBe("account1");
    servers[1].destroy(1);
    servers[1].create(1, "charlist", 0, [at(0, 0)], 3);
    await run(400);
    expect(switcher.locate("label[text=Choosing a character]").all()).toHaveLength(1);
  });

  test("one that dies hands the screen to another, with the reason", async () => {
    const { servers, shown, screen, run } = await withThree();
    servers[2].end({ clean: false, reason: "The server fell silent." });
    await run();
    expect(shown()).toBe("account2");
    expect(screen.layer.locate("[name=console/panel] @Textlog").find().lines).toEqual([
      "account3: The server fell silent.",
    ]);
  });

  test("an idle one does not overwrite the window layout", async () => {
    const { screen, sessions, preferences, run, application, logIn } = await withThree();
    const inventory = ({ tree }) => tree.locate("window[title=Inventory]").find();
    const grip = { x: inventory(sessions[2]).x + 60, y: inventory(sessions[2]).y + 14, button: 1, mods: 0 };
    screen.pointerDown(grip);
    screen.pointerMove({ ...grip, x: 300, y: 200 });
    screen.pointerUp({ ...grip, x: 300, y: 200 });
    const saved = preferences.entries();
    await application.console.run("session drop all");
    await run();
    expect(preferences.entries()).toEqual(saved);
    const next = await logIn();
    next.server.openGame();
    await run();
    expect(inventory(next)).toMatchObject({ x: 240, y: 186 });
  });

  test("a dropped one is collected, even while the profiler runs", async () => {
    setFlagsFromString("--expose-gc");
    const client = await withThree({ views: countingViews().views });
    client.application.profiler.enabled = true;
    const round = async () => {
      const { session, server } = await client.logIn();
      server.openGame();
      await client.run();
      client.click({ x: 500, y: 700 });
      await client.servers.pop().close();
      await client.run();
      return [session, session.tree, session.game].map((part) => new WeakRef(part));
    };
    const dropped = [...(await round()), ...(await round())];
    await client.run();
    runInNewContext("gc")();
    expect(dropped.map((part) => part.deref()?.constructor.name)).toEqual(Array(6).fill(undefined));
  });
});
