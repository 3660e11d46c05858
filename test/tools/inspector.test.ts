import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_MESSAGES } from "../../src/client/tools/inspect/message-log.ts";
import { selectorFor } from "../../src/client/tools/inspect/selector-for.ts";
import { writeValues } from "../../src/client/tools/inspect/value-text.ts";
import { Color, float32, ResourceRef, ValueMap } from "../../src/protocol/values/index.ts";
import { Button, Label, Selector, Tree, Widget, Window } from "../../src/ui/index.ts";
import { at, middleOf } from "../support/stage.ts";
import { A_MOMENT, headlessStage, toolStage } from "./support.ts";

/** Two windows at the left of the screen, each with a button that says OK. */
async function withWindows(client = toolStage()) {
  const { server, tree } = await client.logIn();
  server.create(10, "wnd", 0, [at(10, 10)], at(150, 80), "Barrel");
  server.create(11, "btn", 10, [at(0, 0)], 60, "OK");
  server.create(20, "wnd", 0, [at(10, 200)], at(150, 80), "Oven");
  server.create(21, "btn", 20, [at(0, 0)], 60, "OK");
  await client.run();
  const hover = (point) => client.screen.pointerMove({ ...point, mods: 0 });
  const fields = () => Object.fromEntries(client.find("inspector/fields").items);
  const messages = () =>
    client.find("inspector/messages").items.map((m) => `${m.direction} ${m.widget} ${m.name} ${m.args}`.trim());
  return { ...client, server, tree, hover, fields, messages };
}

test("pointing at a widget shows its outline, fields, ancestry and a selector of its own, and clicks nothing", async () => {
  const { click, command, copied, fields, find, hover, press, screen, server, tree } = await withWindows();
  await command("inspect");
  hover(middleOf(tree.byServerId(11)));
  expect(fields()["server id"]).toBe("11");
  click(middleOf(tree.byServerId(21)));
  hover(middleOf(tree.byServerId(11)));

  expect(fields()).toMatchObject({ type: "Button", "server id": "21", text: "OK", size: "60 × 24" });
  expect(screen.layer.locate("@Highlight").find().text).toBe("Button  60 × 24");
  expect(find("inspector/ancestry").text).toBe("RootWidget › Window › Button");
  expect(find("inspector/tree").value.text).toBe('Button #21 "OK"');
  expect(find("inspector/verdict").text).toBe("This selector matches it alone.");
  press("inspector/copy");
  expect(copied()).toBe("window[title=Oven] button[text=OK]");
  expect(server.heard).toEqual([]);
});

test("the wheel reaches what lies underneath, and Escape gives the pointer back", async () => {
  const { click, command, fields, hover, screen, server, tree } = await withWindows();
  await command("inspect");
  const point = middleOf(tree.byServerId(11));
  hover(point);
  screen.wheel({ ...point, mods: 0, notches: 1 });
  expect(fields().type).toBe("DefaultDeco");
  screen.keyDown({ key: "Escape", mods: 0 });
  click(point);
  expect(server.heard).toEqual([[11, "activate"]]);
});

test("widgets of the login screen and of the layer can be pointed at, even those that let clicks through", async () => {
  const { click, command, find, press, screen } = toolStage();
  await command("stats on");
  await command("inspect");
  find("inspector/window").move({ x: 900, y: 600 });
  click(middleOf(screen.shown.locate("button[text=Enter the practice world]").find()));
  expect(find("inspector/fields").items).toContainEqual(["text", "Enter the practice world"]);
  press("inspector/point");
  click(middleOf(find("stats/panel")));
  expect(find("inspector/selector").children[0].text).toBe("[name=stats/panel]");
});

test("the tree lists every session, follows the server, and lets go of a widget that is destroyed", async () => {
  const { command, fields, find, logIn, run, server, screen } = await withWindows();
  await command("inspect window[title=Oven]");
  await logIn();
  server.tell(20, "cap", "Kiln");
  await run(A_MOMENT);
  const texts = () => find("inspector/tree").items.map(({ text }) => text);
  expect(texts()).toEqual(
    expect.arrayContaining(["Session account1", "Session account2", "Layer", 'Window #20 "Kiln"']),
  );
  expect(screen.layer.locate("@Highlight").find().text).toBe("");
  server.destroy(20);
  await run(A_MOMENT);
  expect(texts()).not.toContain('Window #20 "Kiln"');
  expect(fields()).toEqual({});
});

test("an open inspector that has nothing new to show draws no frames", async () => {
  const { command, run, screen, window } = toolStage();
  screen.shown.root.focusOn(undefined);
  await command("inspect button[text=Options]");
  await run(1000);
  const before = window.frames;
  await run(3000);
  expect(window.frames).toBe(before);
});

test("it says so when no selector can tell a widget from its twin", async () => {
  const { command, find, run, server } = await withWindows();
  server.create(22, "btn", 20, [at(70, 0)], 60, "OK");
  await run();
  expect(await command("inspect window[title=Oven] @Button")).toBe("This is the first of 2 matches.");
  expect(find("inspector/verdict").text).toBe("No selector can tell it from 1 other widget. This is the closest.");
});

test("in any tree, a suggested selector matches its widget and exactly as many others as it admits", () => {
  const text = fc.oneof(
    fc.constantFrom("OK", "OK!", " a]b ", "]", "", "x\ny", "[t=1] *"),
    fc.string({ maxLength: 200 }),
  );
  const node = fc.tuple(fc.nat(), fc.nat(3), text);
  const property = fc.property(fc.array(node, { maxLength: 25 }), (nodes) => {
    const tree = new Tree({ report() {} });
    const widgets = [tree.root];
    for (const [parent, kind, title] of nodes) {
      const make = [
        () => new Widget(tree),
        () => new Label(tree, title),
        () => new Button(tree, title),
        () => new Window(tree, { title }),
      ];
      widgets.push(widgets[parent % widgets.length].add(make[kind]()));
    }
    for (const widget of widgets) {
      const { selector, twins } = selectorFor(widget);
      const matches = new Selector(selector).allIn(tree.root);
      expect(matches.includes(widget)).toBe(true);
      expect(matches.length).toBe(twins + 1);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test("the log shows messages in both directions, and can be filtered, paused and cleared", async () => {
  const { click, command, find, messages, press, run, server, tree } = await withWindows();
  await command("inspect log");
  server.create(30, "lbl", 10, [at(0, 40)], "Empty");
  server.tell(30, "set", "Full");
  await run();
  click(middleOf(tree.byServerId(11)));
  server.destroy(30);
  await run(A_MOMENT);
  find("inspector/filter").drive("-focus");
  expect(messages()).toEqual([
    'in lbl #30 (new) "Empty"',
    'in lbl #30 set "Full"',
    "out btn #11 activate",
    "in lbl #30 (destroy)",
  ]);

  find("inspector/filter").drive("in #30 FULL");
  expect(messages()).toEqual(['in lbl #30 set "Full"']);
  find("inspector/filter").drive("");
  press("inspector/clear");
  press("inspector/pause");
  server.tell(10, "cap", "Tub");
  await run(A_MOMENT);
  expect(messages()).toEqual([]);
});

test("the log follows new sessions, keeps only the latest of a flood, and records nothing while closed", async () => {
  const { command, find, logIn, messages, run } = await withWindows();
  await command("inspect log");
  const { server } = await logIn();
  server.create(1, "lbl", 0, [at(0, 0)], "");
  for (let count = 1; count <= 2.5 * MAX_MESSAGES; count++) server.tell(1, "set", `${count}`);
  await run(A_MOMENT);
  expect(messages()).toHaveLength(MAX_MESSAGES);
  expect(find("inspector/messages").rows.at(-1).item.args).toBe(`"${2.5 * MAX_MESSAGES}"`);

  find("inspector/window").dispose();
  server.tell(1, "set", "unseen");
  await run();
  await command("inspect log");
  expect(messages()).toEqual([]);
});

test("a password field's text and a handover's cookie never show", async () => {
  const { command, fields, find, messages, run, server, tree } = await withWindows();
  await command("inspect log");
  server.create(30, "text", 10, [at(0, 40)], 100, "hunter2");
  server.tell(30, "pw", 1);
  server.tell(30, "settext", "hunter3");
  server.tell(30, "get");
  server.create(40, "sess", 0, [], "other.invalid", 1870, new Uint8Array(32).fill(0xab));
  await run(A_MOMENT);
  expect(messages()).toEqual(
    expect.arrayContaining(["in text #30 (new) (hidden)", "out text #30 text (hidden)", "in sess #40 (new) (hidden)"]),
  );
  expect(messages().join()).not.toMatch(/hunter|ab ab/);

  await command("inspect textentry");
  expect(tree.byServerId(30).value).toBe("hunter3");
  expect(fields().text).toBe("(a password)");
  expect([...find("inspector/window").descendants()].map(({ text }) => text).join()).not.toContain("hunter");
});

test("values are written so that their kinds can be told apart, and a huge one is cut short", () => {
  const values = [
    1,
    float32(1),
    null,
    "a\n",
    at(1, 2),
    [new Color(1, 2, 3, 4)],
    Uint8Array.of(0, 255),
    new ResourceRef("gfx/a", 2),
    ValueMap.of({ k: 1 }),
  ];
  expect(writeValues(values)).toBe(
    '1, 1.0, nil, "a\\n", (1, 2), [rgba(1, 2, 3, 4)], <00 ff>, res gfx/a v2, map [["k", 1]]',
  );
  expect(writeValues([Array(100_000).fill("long")]).length).toBeLessThan(500);
});

test("headless, :inspect prints the tree, a widget, or the messages", async () => {
  const { command, logged, run, server } = await withWindows(headlessStage());
  expect(await command("inspect")).toContain('\n  Window #20 "Oven"\n');
  expect(await command("inspect window[title=Oven] button[text=OK]")).toMatch(
    /server id +21\n(.*\n)*selector +window\[title=Oven\]/,
  );
  expect(await command("inspect @Nothing")).toBe("No widget matches @Nothing.");
  await command("inspect log cap");
  server.tell(10, "cap", "Tub");
  await run(A_MOMENT);
  await command("inspect log off");
  server.tell(10, "cap", "Vat");
  await run(A_MOMENT);
  expect(logged).toEqual([expect.stringMatching(/^[\d.]+ account1 in wnd #10 cap "Tub"$/)]);
});
