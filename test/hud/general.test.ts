import { describe, expect, test } from "vitest";
import { createArt } from "../../src/practice/art/index.ts";
import { Color, float32, Uid } from "../../src/protocol/values/index.ts";
import { at, middleOf, stage } from "../support/stage.ts";

const art = createArt();
const APPLE = "gfx/invobjs/apple";
const RED = new Color(255, 0, 0, 255);

async function connected() {
  const client = stage({ fetch: async (name) => art.get(name).bytes });
  const { server, tree } = await client.logIn();
  server.bind(9, APPLE, art.get(APPLE).version);
  const press = (widget) => client.click(middleOf(widget));
  return { ...client, server, tree, press, widget: (id) => tree.byServerId(id) };
}

const boxOf = ({ x, y, w, h }) => [x, y, w, h];

describe("containers", () => {
  test("a filling box and its filling child follow the screen, and other children do not", async () => {
    const { server, run, widget, screen } = await connected();
    server.create(1, "fcnt", 0, [at(0, 0)]);
    server.create(2, "cnt", 1, ["fill"], at(5, 5));
    server.create(3, "cnt", 1, [at(7, 8)], at(5, 5));
    await run();
    screen.resize({ w: 640, h: 480 });
    expect([1, 2, 3].map(widget).map(boxOf)).toEqual([
      [0, 0, 640, 480],
      [0, 0, 640, 480],
      [7, 8, 5, 5],
    ]);
  });

  test("an aligned box takes its children's size, and works its place out again", async () => {
    const { server, run, widget } = await connected();
    server.create(1, "acnt", 0, [at(0, 0)], "!$s-", at(300, 200));
    server.create(2, "cnt", 1, [at(0, 0)], at(40, 30));
    await run();
    expect(boxOf(widget(1))).toEqual([260, 170, 40, 30]);
  });

  test("a line puts children last, at an index, after and before, and closes a gap", async () => {
    const { server, run, widget } = await connected();
    const code = (letter) => letter.charCodeAt(0);
    server.create(1, "linpack", 0, [at(0, 0)], 0, 2);
    const placements = [[], [code("l"), 3], [code("i"), 0, 0], [code("a"), 2, 0], [code("b"), 3, 0]];
    for (const [index, placement] of placements.entries()) server.create(2 + index, "cnt", 1, placement, at(10, 10));
    await run();
    expect([4, 2, 5, 6, 3].map((id) => widget(id).y)).toEqual([0, 12, 24, 36, 48]);
    expect([widget(3).x, widget(1).w, widget(1).h, widget(1).type]).toEqual([3, 13, 58, "VPack"]);
    server.destroy(4);
    await run();
    expect([widget(2).y, widget(1).h]).toEqual([0, 46]);
  });

  test("a row runs across", async () => {
    const { server, run, widget } = await connected();
    server.create(1, "linpack", 0, [at(0, 0)], 1);
    for (const id of [2, 3]) server.create(id, "cnt", 1, [], at(10, 6));
    await run();
    expect([boxOf(widget(1)), widget(3).x]).toEqual([[0, 0, 20, 6], 10]);
  });

  test("a scroll pane holds its children, scrolls them, and fits its width to them", async () => {
    const { server, run, widget, screen } = await connected();
    server.create(1, "scr", 0, [at(0, 0)], at(200, 50));
    server.create(2, "cnt", 1, [at(0, 0)], at(80, 400));
    server.tell(1, "wpack");
    await run();
    screen.wheel({ x: 5, y: 5, notches: 1, mods: 0 });
    expect([widget(1).content.w, widget(2).rootBox.y]).toEqual([80, -15]);
  });

  test("a window takes a caption, loses its frame, and asks to be closed", async () => {
    const { server, run, widget, press } = await connected();
    server.create(1, "wnd", 0, [at(50, 50)], at(100, 60), "Chest");
    server.tell(1, "cap", "Coffer");
    await run();
    press(widget(1).frame.closeButton);
    expect([widget(1).title, server.heard]).toEqual(["Coffer", [[1, "close"]]]);
    server.tell(1, "dhide", 1);
    await run();
    expect([widget(1).w, widget(1).h]).toEqual([100, 60]);
  });
});

describe("controls", () => {
  test.each(["btn", "ltbtn"])("%s is pressed, renamed and disabled", async (type) => {
    const { server, run, widget, press } = await connected();
    server.create(1, type, 0, [at(10, 10)], 80, "Go");
    server.tell(1, "ch", "Stop", RED);
    await run();
    press(widget(1));
    server.tell(1, "dis", 0, 1);
    await run();
    press(widget(1));
    expect([widget(1).text, widget(1).color.r, server.heard]).toEqual(["Stop", 255, [[1, "activate"]]]);
  });

  test("a wrapped button grows with its text", async () => {
    const { server, run, widget } = await connected();
    server.create(1, "ltbtn", 0, [at(0, 0)], 80, "Go");
    server.create(2, "ltbtn", 0, [at(0, 0)], 80, "Go down to the river and wait for me there");
    await run();
    expect(widget(2).h).toBeGreaterThan(widget(1).h);
  });

  test.each([9, 77])("a picture check box of resource %i is set and clicked, with or without its art", async (id) => {
    const { server, run, widget, press } = await connected();
    server.bind(77, "gfx/missing");
    server.create(1, "ichk", 0, [at(10, 10)], id, id, id);
    server.tell(1, "ch", 1);
    await run(200);
    press(widget(1));
    expect(server.heard).toEqual([[1, "ch", 0]]);
  });

  test("a picture is changed, and sends clicks only while clickable", async () => {
    const { server, run, widget, click } = await connected();
    server.create(1, "img", 0, [at(10, 10)], 9, 2);
    server.tell(1, "ch", APPLE);
    await run(200);
    click({ x: 14, y: 15 });
    server.tell(1, "cl", 1);
    await run();
    click({ x: 14, y: 15 }, 3, 1);
    expect([widget(1).picture.name, server.heard]).toEqual([APPLE, [[1, "click", at(4, 5), 3, 1]]]);
  });

  test("a label takes a text and a colour", async () => {
    const { server, run, widget } = await connected();
    server.create(1, "lbl", 0, [at(0, 0)], "a");
    server.tell(1, "set", "$b{b}");
    server.tell(1, "col", RED);
    await run();
    expect([widget(1).text, widget(1).color.r]).toEqual(["$b{b}", 255]);
  });

  test("a text field is set, selected, masked and read", async () => {
    const { server, run, widget } = await connected();
    server.create(1, "text", 0, [at(0, 0)], 100, "");
    server.tell(1, "settext", "rowan");
    server.tell(1, "sel", 1, 3);
    server.tell(1, "pw", 1);
    server.tell(1, "get");
    await run();
    expect([widget(1).mark, widget(1).caret, widget(1).secret, server.heard]).toEqual([
      1,
      3,
      true,
      [[1, "text", "rowan"]],
    ]);
  });

  test("a text field marks an edit until the server commits it", async () => {
    const { server, run, widget, press, type } = await connected();
    const marks = () => {
      let count = 0;
      widget(1).signal("overlay", { outline: () => count++ });
      return count;
    };
    server.create(1, "text", 0, [at(0, 0)], 100, "");
    server.tell(1, "dshow", 1);
    await run();
    expect(marks()).toBe(0);
    press(widget(1));
    type("x");
    expect(marks()).toBe(1);
    server.tell(1, "cmt");
    await run();
    expect(marks()).toBe(0);
  });
});

describe("displays", () => {
  test("a rule, a progress bar and a log show what they are told", async () => {
    const { server, run, widget, problems } = await connected();
    server.create(1, "hr", 0, [at(0, 0)], 120, RED);
    server.create(2, "prog", 0, [at(0, 10)], 100, float32(0.25));
    server.create(3, "log", 0, [at(0, 40)], at(200, 100));
    await run();
    expect(widget(2).value).toBe(0.25);
    server.tell(2, "p", float32(0.5));
    server.tell(3, "apnd", "$col[1,2,3]{plain}");
    await run();
    expect([widget(1).w, widget(2).value, widget(3).lines, problems()]).toEqual([120, 0.5, ["$col[1,2,3]{plain}"], []]);
  });

  test("a chat window logs lines, sends what is typed, and hides", async () => {
    const { server, run, widget, tree, press, type } = await connected();
    server.create(1, "chat", 0, [at(0, 0)], at(300, 200));
    server.tell(1, "log", "Welcome");
    await run();
    press(tree.locate("@Chatwindow @TextEntry").find());
    type("hail\n");
    server.tell(1, "show", 0);
    await run();
    expect([tree.locate("@Chatwindow @Textlog").find().lines, widget(1).visible]).toEqual([["Welcome"], false]);
    expect(server.heard).toEqual([[1, "msg", "hail"]]);
  });

  test("uploaded pictures are listed, painted and removed, though their art is missing", async () => {
    const { server, run, tree, press } = await connected();
    const [first, second] = [new Uid(5n), new Uid(6n)];
    server.create(1, "dynres", 0, [at(0, 0)], [RED]);
    server.tell(1, "add", first, 12, float32(1.5));
    server.tell(1, "add", second);
    server.tell(1, "rem", first);
    await run(200);
    press(tree.locate("button[text=Paint a masterpiece]").find());
    press(tree.locate("button[text=Copy the palette]").find());
    expect([server.heard, tree.toolkit.clipboard.lastSeen]).toEqual([[[1, "make", second, 1]], "#ff0000"]);
  });
});
