import { describe, expect, test } from "vitest";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { Widget } from "../../src/ui/index.ts";
import { at, FRAME, stage } from "../support/stage.ts";

const graphics = await loadNodeGraphics();

/** A box at the screen's corner, with these hooks. */
function probe(tree, hooks = {}) {
  return tree.root.add(Object.assign(new Widget(tree, { w: 100, h: 100 }), hooks));
}

describe("a frame", () => {
  test("goes: layer, game state, the session's widgets, other sessions, then session, layer and after-draws", async () => {
    const { logIn, screen, clock, run } = stage({ graphics });
    const other = await logIn();
    const drawn = await logIn();
    await run();
    const order = [];
    const note = (what) => () => void order.push(what);
    probe(screen.layer, { draw: note("draw layer") }).listen("tick", note("layer"));
    probe(drawn.tree, { draw: note("draw session") }).listen("tick", note("widgets"));
    probe(other.tree, { draw: note("draw other") });
    for (const [{ session, server }, name] of [
      [drawn, "game"],
      [other, "other session"],
    ]) {
      session.game.models.onCreate(note(name));
      server.create(1, "cnt", 0, [at(0, 0)], at(0, 0));
    }
    drawn.tree.afterDraw((painter) => painter.art({ key: "last", paint: note("after-draw") }, 0, 0, 9, 9));
    clock.advance(FRAME);
    expect(order).toEqual(["layer", "game", "widgets", "other session", "draw session", "draw layer", "after-draw"]);
  });

  test("the idle login screen draws none", async () => {
    const { application, run, window } = stage({ graphics });
    application.start();
    await run(500);
    const before = window.frames;
    await run(10_000);
    expect(window.frames).toBe(before);
  });

  test("every root is the size of the screen, drawn or not, and its children hear of it", async () => {
    const { application, logIn, screen, run } = stage();
    application.start();
    const trees = [screen.shown, screen.layer, (await logIn()).tree, (await logIn()).tree];
    const heard = [];
    for (const tree of trees) probe(tree, { parentResized: () => heard.push(tree.root.w) });
    screen.resize({ w: 640, h: 480 });
    await run();
    expect(heard).toEqual([640, 640, 640, 640]);
  });

  test.each([
    ["in front", true, "fpsLimit"],
    ["in the background", false, "bgFpsLimit"],
  ])("keeps to the limit %s", async (_, inFront, setting) => {
    const { application, logIn, run, window } = stage();
    await logIn();
    window.inFront = inFront;
    application.settings[setting].value = 10;
    await run(3000);
    expect(window.frames).toBeGreaterThan(26);
    expect(window.frames).toBeLessThan(34);
  });

  test("applies a flood of widgets in order, a part at a time", async () => {
    const { logIn, clock } = stage();
    const { server, session } = await logIn();
    const made = [];
    let extra = 0;
    const now = clock.now.bind(clock);
    // Each widget takes a tenth of a millisecond.
    clock.now = () => now() + extra;
    session.game.models.onCreate(({ id }) => {
      extra += 0.1;
      made.push(id);
    });
    const ids = Array.from({ length: 2000 }, (_, index) => index + 1);
    for (const id of ids) server.create(id, "cnt", 0, [at(0, 0)], at(9, 9));
    clock.advance(FRAME);
    expect(made.length).toBeGreaterThan(0);
    expect(made.length).toBeLessThan(100);
    clock.advance(100 * FRAME);
    expect(made).toEqual(ids);
    expect(session.game.models.root.children.map(({ id }) => id)).toEqual(ids);
  });

  test("spreads slow drawing over several frames during a flood, misses nothing, and then draws at once again", async () => {
    const { logIn, clock, run } = stage({ graphics });
    const { server, tree } = await logIn();
    let extra = 0;
    const now = clock.now.bind(clock);
    clock.now = () => now() + extra;
    const rows = new Set();
    const draw = ({ top, bottom }) => {
      extra += 2;
      for (let y = top; y < bottom; y++) rows.add(y);
    };
    const slow = probe(tree, { draw });
    for (let id = 1; id <= 1000; id++) server.create(id, "cnt", 0, [at(0, 0)], at(9, 9));
    clock.advance(FRAME);
    expect(rows.size).toBeGreaterThan(0);
    expect(rows.size).toBeLessThan(100);
    await run(2000);
    expect(rows.size).toBeGreaterThanOrEqual(100);

    rows.clear();
    slow.invalidate();
    clock.advance(FRAME);
    expect(rows.size).toBe(100);
  });
});

describe("a hidden window", () => {
  test("draws nothing, and keeps every session answering", async () => {
    const { logIn, run, window, servers } = stage({ graphics });
    await logIn();
    const { tree } = await logIn();
    let draws = 0;
    probe(tree, { draw: () => draws++ });
    window.visible = false;
    for (const server of servers) {
      server.create(1, "text", 0, [at(0, 0)], 50, "here");
      server.tell(1, "get");
    }
    await run(1000);
    expect([draws, ...servers.map(({ heard }) => heard)]).toEqual([0, [[1, "text", "here"]], [[1, "text", "here"]]]);
  });

  test("keeps a bounded queue even if no frame comes at all", async () => {
    const { server, session } = await stage().logIn();
    server.create(1, "lbl", 0, [at(0, 0)], "");
    for (let count = 0; count < 120_000; count++) server.tell(1, "z", 0);
    expect(session.game.commands.size).toBeLessThanOrEqual(50_000);
  });
});

describe("frames keep coming when this throws, and it is reported once:", () => {
  const fail = () => {
    throw new Error("broken");
  };
  const everyFrame = (widget, action) => widget.listen("tick", () => void action());

  test.each([
    ["a tick", ({ tree }) => probe(tree).listen("tick", fail)],
    ["a draw", ({ tree }) => ((widget) => everyFrame(widget, () => widget.invalidate()))(probe(tree, { draw: fail }))],
    ["input", ({ tree, click }) => everyFrame(probe(tree, { pointerDown: fail }), () => click({ x: 5, y: 5 }))],
    [
      "a tooltip",
      ({ tree, screen }) =>
        everyFrame(probe(tree, { tooltipAt: fail }), () => screen.pointerMove({ x: 5, y: 5, mods: 0 })),
    ],
    [
      "a server message",
      ({ tree, server }) => {
        server.create(1, "cnt", 0, [at(0, 0)], at(9, 9));
        everyFrame(probe(tree), () => server.tell(1, "z", "not a number"));
      },
    ],
    [
      "a disposal",
      ({ tree }) =>
        everyFrame(probe(tree), () => {
          const doomed = probe(tree);
          doomed.own(fail);
          doomed.dispose();
        }),
    ],
    ["an after-draw", ({ tree }) => everyFrame(probe(tree), () => tree.afterDraw(fail))],
    ["a frame hook", ({ application }) => application.onStep(fail)],
  ])("%s", async (_, arrange) => {
    const client = stage({ graphics });
    const entered = await client.logIn();
    let [ticks, draws] = [0, 0];
    const witness = probe(client.screen.layer, { draw: () => draws++, passThrough: true });
    witness.listen("tick", () => ++ticks && witness.invalidate());
    arrange({ ...client, ...entered });
    await client.run(20 * FRAME);
    expect([ticks, draws].every((count) => count >= 20)).toBe(true);
    expect(client.problems()).toHaveLength(1);
    expect(entered.session.endedBecause).toBeUndefined();
  });
});
