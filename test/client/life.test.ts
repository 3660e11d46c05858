import { describe, expect, test, vi } from "vitest";
import { Deferred, ready } from "../../src/base/pending.ts";
import { HOOK_MILLISECONDS } from "../../src/client/departure.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { LoginError } from "../../src/protocol/link.ts";
import { Widget } from "../../src/ui/index.ts";
import { at, middleOf, ScriptedServer, stage } from "../support/stage.ts";

const onScreen = ({ screen }, selector) =>
  screen.shown
    .locate(selector)
    .all()
    .filter((widget) => widget.showing);
const press = (client, text) => client.click(middleOf(onScreen(client, `button[text=${text}]`)[0]));

describe("the client's life", () => {
  test("is a chain of steps, each with its title, that only a quit ends", async () => {
    const client = stage();
    const { application, window, run, servers } = client;
    let quits = 0;
    application.onQuit(() => quits++);
    application.start();
    for (const round of [1, 2]) {
      expect([window.title, onScreen(client, "@LoginScreen").length]).toEqual(["Stenness", 1]);
      press(client, "Enter the practice world");
      await run();
      expect([window.title, onScreen(client, "@LoginScreen").length]).toEqual([`account${round} - Stenness`, 0]);
      servers.at(-1).end({ clean: false, reason: "The server fell silent." });
      await run();
      expect(onScreen(client, "label[text=The server fell silent.]")).toHaveLength(1);
    }
    expect(quits).toBe(0);
    await Promise.all([application.quit(), application.quit()]);
    expect(quits).toBe(1);
  });

  test("the layer has no session, outlives them all, and is the same over every tree", async () => {
    const { application, screen, logIn, run } = stage();
    application.start();
    const mine = screen.layer.root.add(new Widget(screen.layer, { w: 9, h: 9 }));
    const login = screen.shown;
    const { server, tree } = await logIn();
    mine.send("hello");
    expect([screen.shown, server.heard]).toEqual([tree, []]);
    await server.close();
    await run();
    expect([screen.shown, mine.attached, tree.disposed]).toEqual([login, true, true]);
  });

  test("what was given at launch logs in once, and every later login shows the screen", async () => {
    const requests = [];
    const server = new ScriptedServer("Ulf");
    const logIn = async (request) => requests.push(request) && { link: server, resourceSet: "" };
    const client = stage({ launch: { logIn: true }, gateway: { logIn } });
    client.application.start();
    await client.run();
    expect(client.application.current.user).toBe("Ulf");
    await server.close();
    await client.run(1000);
    expect([requests, onScreen(client, "@LoginScreen").length]).toEqual([[{ kind: "launch" }], 1]);
  });

  test("a login screen that is not drawn waits, keeps what was typed, and works when drawn again", async () => {
    const client = stage();
    client.application.start();
    client.click(middleOf(onScreen(client, "[name=login/user]")[0]));
    client.type("Ulf");
    await client.logIn();
    await client.run(1000);
    client.application.show(undefined);
    client.click(middleOf(onScreen(client, "[name=login/password]")[0]));
    client.type("secret\n");
    await client.run();
    expect(client.application.sessions.map(({ user }) => user)).toEqual(["account1", "Ulf"]);
    expect(JSON.stringify(client.preferences.entries())).not.toContain("secret");
  });

  test("a refusal is shown as it is, and a login can be cancelled", async () => {
    let attempts = 0;
    const logIn = (_, { signal }) =>
      new Promise((_resolve, reject) => {
        if (attempts++ === 0) reject(new LoginError("No $b{such} account."));
        signal.addEventListener("abort", () => reject(signal.reason));
      });
    const client = stage({ gateway: { logIn } });
    client.application.start();
    press(client, "Enter the practice world");
    await client.run();
    expect(onScreen(client, "label[text=No $b{such} account.]")).toHaveLength(1);
    press(client, "Enter the practice world");
    press(client, "Cancel");
    await client.run();
    expect(onScreen(client, "button[text=Enter the practice world]")[0].usable).toBe(true);
    expect(onScreen(client, "button[text=Cancel]")).toEqual([]);
  });

  test("the login screen warms the 3D view and the HUD without waiting for either", async () => {
    const views = new Deferred();
    const client = stage({ views, graphics: await loadNodeGraphics() });
    const calls = [];
    client.application.start();
    expect(onScreen(client, "@LoginScreen")).toHaveLength(1);
    const rasters = () => client.screen.layer.toolkit.rasters.usage.rasters;
    const before = rasters();
    views.resolve({ configure: () => calls.push("configure"), warm: () => calls.push("warm") });
    await client.run();
    expect([calls, rasters() > before, client.problems()]).toEqual([["configure", "warm"], true, []]);
  });

  test("warming the HUD stores nothing, and nobody hears of a session", async () => {
    const views = ready({ configure() {}, warm() {} });
    const { application, preferences, run } = stage({ views, graphics: await loadNodeGraphics() });
    const stored = vi.spyOn(preferences, "set");
    const heard = vi.fn();
    application.onSession(heard);
    await application.start();
    await run();
    expect([stored.mock.calls, heard.mock.calls, application.maps.latest]).toEqual([[], [], undefined]);
  });
});

describe("destroying a session's tree", () => {
  test("first applies the commands that were queued, so the server's last words are heard", async () => {
    const client = stage();
    const { server } = await client.logIn();
    server.create(1, "img", 0, [at(0, 0)], 55);
    server.tell(0, "err", "You have been banished.");
    server.end({ clean: true, reason: "The server closed the session." });
    await client.run();
    expect(onScreen(client, "label[text=The server closed the session. You have been banished.]")).toHaveLength(1);
  });

  test("marks it destroyed before disposal starts, and never happens while a widget is at work", async () => {
    const { logIn, run } = stage();
    const { session, tree } = await logIn();
    const seen = [];
    const widget = tree.root.add(new Widget(tree));
    widget.own(() => seen.push(`disposed, tree destroyed: ${tree.disposed}`));
    widget.listen("tick", () => {
      void session.close();
      seen.push(`ticked, tree destroyed: ${tree.disposed}`);
    });
    await run();
    expect(seen).toEqual(["ticked, tree destroyed: false", "disposed, tree destroyed: true"]);
  });
});

describe("quitting", () => {
  test("runs the hooks while every session can still be named, and then closes the sessions properly", async () => {
    const { application, logIn, servers, type } = stage();
    await logIn();
    await logIn();
    const seen = [];
    application.beforeQuit(() =>
      seen.push(
        application.sessions.map(({ user }) => user),
        servers.map(({ closed }) => closed),
      ),
    );
    application.beforeQuit(() => Promise.reject(new Error("one bad hook")));
    const done = new Promise(application.onQuit);
    type(":q\n");
    await done;
    expect(seen).toEqual([
      ["account1", "account2"],
      [false, false],
    ]);
    expect([servers.map(({ closed }) => closed), application.sessions]).toEqual([[true, true], []]);
  });

  test("takes bounded time, whatever a hook does", async () => {
    const { application, logIn, run } = stage();
    const { server } = await logIn();
    application.beforeQuit(() => new Promise(() => {}));
    const quitting = application.quit();
    await run(HOOK_MILLISECONDS);
    await quitting;
    expect(server.closed).toBe(true);
  });

  test("closes a login that succeeds after it", async () => {
    const late = new ScriptedServer("Late");
    const admission = new Deferred();
    const { application } = stage({ gateway: { logIn: () => admission.promise } });
    const attempt = application.logIn({ kind: "practice" });
    await application.quit();
    admission.resolve({ link: late, resourceSet: "" });
    await expect(attempt).rejects.toThrow("cancelled");
    expect(late.closed).toBe(true);
  });
});
