import { expect, test } from "vitest";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { Widget } from "../../src/ui/index.ts";
import { at, middleOf } from "../support/stage.ts";
import { A_MOMENT, headlessStage, isCollected, toolStage } from "./support.ts";

const graphics = await loadNodeGraphics();
/** The key left of 1, as a French layout reports it. */
const KEY = { key: "²", code: "Backquote", mods: 0 };

/** A widget whose next tick takes that long. The fake clock cannot be advanced from within a frame, so it is offset. */
function addSlowWidget({ clock }, tree) {
  const now = clock.now.bind(clock);
  const widget = Object.assign(tree.root.add(new Widget(tree)), { type: "Slow", nextMs: 0 });
  let spent = 0;
  widget.listen("tick", () => {
    spent += widget.nextMs;
    widget.nextMs = 0;
  });
  clock.now = () => now() + spent;
  return widget;
}

test(":stats on shows the frame rate and the counters, and :stats off takes them away", async () => {
  let used = 2 ** 20;
  const memory = () => ({ used, total: 2 ** 26, limit: 2 ** 30 });
  const { application, command, find, logIn, run } = toolStage({ platform: { memory } });
  (await logIn()).server.openGame();
  application.onTick(() => {
    used += 2048;
  });
  await command("stats on");
  await run(2100);
  const { text } = find("stats/panel");
  expect(text).toMatch(/Frames +6\d FPS, 100% idle, lag 0.00 ms/);
  expect(text).toMatch(/Memory .* of 64.0 MiB, 2.0 KiB a frame/);
  expect(text).toMatch(/Resources +0 loaded, 0 loading, 0 queued/);
  expect(text).toMatch(/World +0 grids, 0 objects/);
  await command("stats off");
  expect(find("stats/panel")).toBeUndefined();
  expect(await command("stats maybe")).toBe("Usage: :stats [on|off]");
});

test("the stats do not keep an idle screen drawing", async () => {
  const { command, run, window, screen } = toolStage();
  screen.shown.root.focusOn(undefined);
  await command("stats on");
  await run(2000);
  const before = window.frames;
  await run(10_000);
  expect(window.frames - before).toBeLessThanOrEqual(11);
});

test("the key left of 1 opens the profile window while profiling is on, on the login screen and in any session", async () => {
  const { command, find, logIn, run, screen } = toolStage();
  const opens = async () => {
    await run();
    screen.shown.root.focusOn(undefined);
    screen.keyDown(KEY);
    const window = find("profile/window");
    window?.dispose();
    return window !== undefined;
  };
  expect(await opens()).toBe(false);
  await command("profile on");
  expect(await opens()).toBe(true);
  await logIn();
  expect(await opens()).toBe(true);
  await logIn();
  expect(await opens()).toBe(true);
  await command("profile off");
  expect(await opens()).toBe(false);
});

test("a click on a frame pauses the graph, and its phases open down to widgets", async () => {
  const client = toolStage({ graphics });
  const { click, command, find, logIn, press, problems, rows, run } = client;
  const { tree } = await logIn();
  const widget = addSlowWidget(client, tree);
  await command("profile on");
  await command("profile");
  await run(A_MOMENT);
  widget.nextMs = 9;
  await run(A_MOMENT);
  expect(find("profile/summary").text).toMatch(/^Mean of \d+ frames: .* worst 9.00 ms/);

  const graph = find("profile/graph");
  const { x, y, w } = graph.rootBox;
  click({ x: x + w - 4, y: y + 20 });
  const newest = graph.frames.at(-1);
  expect(graph.value).toBe(newest);
  await run(A_MOMENT);
  expect(graph.frames.at(-1)).toBe(newest);

  press("profile/worst");
  expect(find("profile/summary").text).toMatch(/^Frame \d+: 9.00 ms of work/);
  const phase = find("profile/parts").rows.find(({ item }) => item.text === "utick");
  click({ x: phase.rootBox.x + 8, y: middleOf(phase).y });
  expect(rows("profile/parts")).toContainEqual(["Slow", "9.000", "9.000", "1"]);

  press("profile/pause");
  expect(graph.frames.at(-1)).not.toBe(newest);
  expect(problems()).toEqual([]);
});

test("each widget that is drawn has a part, within its parent's", async () => {
  const { command, logIn, run, application } = toolStage({ graphics });
  const { server } = await logIn();
  await command("profile on");
  server.create(5, "wnd", 0, [at(10, 10)], at(100, 100), "Barrel");
  server.create(6, "lbl", 5, [at(0, 0)], "Empty");
  await run();
  const label = application.profiler.history
    .flatMap((frame) => frame.spans())
    .find(({ label }) => label.serverId === 6);
  const chain = (span) => (span ? [...chain(span.parent), span.label.name] : []);
  expect(chain(label)).toEqual(["draw", "ui2d", "RootWidget", "Window", "Label"]);
});

test("the command and the button both export a trace, and an empty profile is refused", async () => {
  const saved = [];
  const saveFile = async (name, bytes) => {
    saved.push(JSON.parse(new TextDecoder().decode(bytes)));
    return `/exports/${name}`;
  };
  const { command, find, logIn, press, run } = toolStage({ host: { saveFile } });
  expect(await command("profile export")).toMatch(/^No frames have been recorded/);
  await logIn();
  await command("profile on");
  await run();
  expect(await command("profile export")).toMatch(/^Saved 3 frames to \/exports\/profile-[\w.-]+\.json$/);
  await command("profile");
  press("profile/export");
  await run();
  expect(find("profile/summary").text).toMatch(/^Saved 3 frames/);
  expect(saved.map(({ traceEvents }) => traceEvents.filter(({ name }) => name === "frame").length)).toEqual([3, 3]);
});

test("a destroyed tree is collected even while the profiler runs and every tool is open", async () => {
  const { application, command, logIn, run, servers } = toolStage({ graphics });
  await command("profile on");
  const play = async () => {
    const { server, session, tree } = await logIn();
    server.openGame();
    server.tell(3, "nonsense");
    await run();
    for (const line of ["stats on", "profile", "problems", "inspect inventory"]) await command(line);
    await run(A_MOMENT);
    await session.close();
    servers.length = 0;
    return new WeakRef(tree);
  };
  const tree = await play();
  await run(A_MOMENT);
  const drawn = application.profiler.history.flatMap((frame) => frame.spans().map(({ label }) => label.name));
  expect(drawn).toContain("Inventory");
  expect(await isCollected(tree)).toBe(true);
});

test("headless, :stats and :profile print their figures", async () => {
  const { command, find, logIn, run } = headlessStage();
  await logIn();
  await command("profile on");
  await run(1100);
  expect(await command("stats")).toMatch(/^Frames +\d+ FPS/);
  expect(await command("profile")).toMatch(/^Mean of \d+ frames.*\n(.*\n)* +0.000 ms {2}stick/);
  expect([find("stats/panel"), find("profile/window")]).toEqual([undefined, undefined]);
});
