import { expect, test } from "vitest";
import { imageLayer, writeContainer } from "../../../src/resources/write/index.ts";
import { BLUE, GREEN, png, RED, uiStage } from "./support.ts";

/** A server with a frame in `gfx/frame`: red corners of 6 by 4, and green sides that are 2 thick. */
function frameServer(sides) {
  const pieces = new Map([
    ...["tl", "tr", "bl", "br"].map((name) => [name, png("red", 6, 4)]),
    ...sides.map((name) => [name, png("lime", 2, 2)]),
  ]);
  return async (wanted) => {
    const piece = pieces.get(wanted.replace("gfx/frame/", ""));
    if (!piece) throw new Error(`no ${wanted}`);
    return writeContainer({ version: 1, layers: [imageLayer(piece)] });
  };
}

const FRAMED = `w = ui:window():position(0, 0):size(100, 50)
  ui:sheet():rule("window.frame"):bg({color = {0, 0, 255}}):border({box = "gfx/frame", mode = "tile"}):sheet():install()`;

test.each([
  ["extvl", "extvr", "extht", "exthb"],
  ["el", "er", "et", "eb"],
])("a box is the frame in that folder, with sides such as %s, and its corners are the insets", async (...sides) => {
  const { lua, enter, run, pixel } = await uiStage({ painted: true, fetch: frameServer(sides) });
  await enter();
  lua(FRAMED);
  const content = () => run().then(() => lua("return w:chrome().content"));
  await expect.poll(content).toEqual({ x: 6, y: 4, w: 100, h: 50 });
  expect([pixel(5, 3), pixel(106, 0), pixel(0, 54), pixel(111, 57)]).toEqual([RED, RED, RED, RED]);
  expect([pixel(50, 1), pixel(50, 56), pixel(1, 40), pixel(110, 40)]).toEqual([GREEN, GREEN, GREEN, GREEN]);
  expect([pixel(2, 40), pixel(50, 55)]).toEqual([BLUE, BLUE]);
});

test("a box that lacks a piece is the client's plain frame", async () => {
  const { lua, enter, run } = await uiStage({ painted: true, fetch: frameServer(["el", "er", "et"]) });
  await enter();
  lua(`${FRAMED} last = ui:image():source("gfx/frame/et")`);
  await expect.poll(() => run().then(() => lua("return last:picture()"))).toBe("gfx/frame/et");
  await run();
  expect(lua("return w:chrome().content")).toMatchObject({ x: 5, y: 5 });
});

test("a theme may make headings smaller, but no larger than the room that they have", async () => {
  const { lua, screen } = await uiStage();
  const size = () => screen.layer.root.look("heading").font.size;
  const own = size();
  const sizes = [own - 2, own + 9].map((wanted) => {
    lua(`ui:sheet():install():rule("heading"):font({builtin = "serif", size = ${wanted}})`);
    return size();
  });
  expect(sizes).toEqual([own - 2, own]);
});

test("a meter's picture covers a whole status meter, and leaves the speed selector its background", async () => {
  const { lua, enter, run, pixel } = await uiStage({ painted: true, fetch: frameServer([]) });
  const { server } = await enter();
  server.bind(1, "gfx/frame/tl");
  server.create(20, "im", 1, ["meter"], 1);
  server.create(21, "speedget", 1, ["meter"], 0, 3);
  await run();
  lua('ui:sheet():rule("meter"):bg({color = {0, 0, 255}}):picture({color = {0, 255, 0}}):sheet():install()');
  const inside = (type, across, down) => {
    const { x, y } = lua(`return S():match("@${type}"):rootPos()`);
    return pixel(x + across, y + down);
  };
  expect([inside("IMeter", 1, 1), inside("IMeter", 30, 12), inside("Speedget", 99, 2)]).toEqual([GREEN, GREEN, BLUE]);
});

test("a panel's colour is left out while labels could not be read on it", async () => {
  const { lua, pixel } = await uiStage({ painted: true });
  lua("ui:listbox():position(0, 0)");
  const own = pixel(50, 50);
  lua("ui:sheet():load({panel = {bg = {color = {255, 255, 255}}}, label = {color = {255, 230, 240}}}):install()");
  expect(pixel(50, 50)).toEqual(own);
  lua('ui:sheet():rule("label"):color({0, 0, 0})');
  expect(pixel(50, 50)).toEqual([255, 255, 255, 255]);
});

test("a closed dropdown is lettered in the colour of entries, whose background it has", async () => {
  const { lua, pixel } = await uiStage({ painted: true });
  lua(`ui:dropdown():position(0, 0):size(120):rows({"MMMM"}):value("MMMM")
    ui:sheet():load({label = {color = {0, 0, 255}}, textentry = {color = {255, 0, 0}, bg = {color = {0, 0, 255}}}}):install()`);
  expect(Math.max(...Array.from({ length: 40 }, (_, x) => pixel(5 + x, 10)[0]))).toBeGreaterThan(127);
});

test("the game's own plates and close button mean the client's, and another picture is the minimap's whole frame", async () => {
  const fetch = async () => writeContainer({ version: 1, layers: [imageLayer(png("red"))] });
  const { lua, enter, run, screen } = await uiStage({ painted: true, fetch });
  await enter();
  const look = (site) => screen.layer.root.look(site);
  const { closeButton } = look("window.frame");
  lua(`ui:sheet():load({["hud.belt"] = {picture = {res = "gfx/hud/hb-main"}}, ["minimap.frame"] = {picture = {res = "gfx/mine"}},
    ["window.frame"] = {closeButton = {res = "gfx/hud/wnd/lg/cbtnu", at = "topright"}}}):install()`);
  await expect.poll(() => run().then(() => look("minimap.frame").border.width)).toBe(0);
  expect([look("hud.belt").picture, look("window.frame").closeButton]).toEqual([undefined, closeButton]);
});
