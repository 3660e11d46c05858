import { expect, test } from "vitest";
import { createArt } from "../../../src/practice/art/index.ts";
import { BLUE, GREEN, RED, uiStage } from "./support.ts";

const WHITE = [255, 255, 255, 255];
const CLEAR = [0, 0, 0, 0];

/** A surface `w` of 100 by 100 at the screen's corner, which paints `body` with `g`. */
async function painting(body, options) {
  const set = await uiStage({ painted: true, ...options });
  set.lua(`w = ui:widget():position(0, 0):size(100, 100) w:on("Draw", function(e) local g = e:g() ${body} end)`);
  await set.run();
  return set;
}

/** The box round every pixel of the screen that is not clear. */
function inked(picture) {
  const [xs, ys] = [[], []];
  for (let index = 0; index < 200 * 1024; index++) {
    if (picture[4 * index + 3] === 0) continue;
    xs.push(index % 1024);
    ys.push(index >> 10);
  }
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs) + 1, bottom: Math.max(...ys) + 1 };
}

test("boxes, lines and wedges are painted in the current colour, and stop at the box", async () => {
  const { pixel } = await painting(`
    g:frect(0, 0, 5, 5) g:color(300, 0, 0) g:frect(90, 0, 50, 5) g:color({0, 255, 0}) g:rect(10, 10, 10, 10)
    g:color({r = 0, g = 0, b = 255}) g:line(0, 30, 20, 30) g:line(30, 0, 30, 20, 4) g:line(40, 40, 60, 60, 3)
    g:color() g:prect(20, 80, 10, 0.25)`);
  expect([pixel(2, 2), pixel(99, 2), pixel(100, 2), pixel(10, 15), pixel(11, 15)]).toEqual([
    WHITE,
    RED,
    CLEAR,
    GREEN,
    CLEAR,
  ]);
  expect([pixel(5, 30), pixel(5, 31), pixel(28, 5), pixel(27, 5), pixel(50, 50)]).toEqual([
    BLUE,
    CLEAR,
    BLUE,
    CLEAR,
    BLUE,
  ]);
  expect([pixel(29, 70), pixel(31, 70), pixel(25, 85), pixel(15, 75)]).toEqual([WHITE, CLEAR, CLEAR, CLEAR]);
});

test("only a polygon reaches outside the box, and it goes with the surface", async () => {
  const { pixel, lua, run } = await painting(
    "g:poly(0, 0, 20, 0, 0, 20) g:color(255, 0, 0) g:poly(50, 50, 200, 50, 200, 200)",
  );
  expect([pixel(3, 3), pixel(18, 18), pixel(190, 60)]).toEqual([WHITE, CLEAR, RED]);
  lua("w:visible(false)");
  await run();
  expect(pixel(190, 60)).toEqual(CLEAR);
});

test("rect stays one device pixel wide at any scale", async () => {
  const { pixel, screen, run } = await painting("g:rect(10, 10, 20, 20)");
  screen.resize({ w: 1024, h: 768 }, 3);
  await run();
  expect([pixel(30, 50), pixel(31, 50), pixel(89, 50)]).toEqual([WHITE, CLEAR, WHITE]);
});

test("images are stretched, anchored and tinted, and a bad one draws nothing", async () => {
  const { pixel } = await painting(`local red = hafen.asset():get("red.png")
    g:image(red, 0, 0) g:image(red, 20, 0, 30, 30) g:aimage(red, 100, 100, 1, 1) g:image(nil, 0, 0) g:image("x", 0, 0)
    g:color(0, 255, 255) g:image(red, 0, 50)`);
  expect([pixel(7, 7), pixel(8, 8), pixel(45, 25), pixel(93, 93), pixel(4, 54)]).toEqual([
    RED,
    CLEAR,
    RED,
    RED,
    [0, 0, 0, 255],
  ]);
});

test("a resource's picture is drawn once it has loaded, and can be an image's source or the cursor", async () => {
  const art = await createArt();
  const name = [...art.names].find((each) => each.startsWith("gfx/invobjs/"));
  const { lua, enter, run, screen, picture, move, notices } = await uiStage({
    painted: true,
    fetch: async (wanted) => art.get(wanted)?.bytes ?? Promise.reject(new Error("none")),
  });
  await enter();
  lua(`ui:widget():position(0, 0):on("Draw", function(e) if shown then e:g():resource("${name}", 0, 100, 40, 40) end e:g():resource("no/such", 0, 0) end)
    i = ui:image():source("${name}"):visible(false) eq(ui:mouse():cursor("${name}"):cursor(), "${name}")`);
  await expect.poll(() => run().then(() => lua("return i:picture()"))).toBe(name);
  move(500, 500);
  const before = picture();
  expect(screen.cursor).toBe("none");
  lua("shown = true");
  expect(picture().equals(before)).toBe(false);
  lua('ui:mouse():cursor("nonesuch")');
  await expect.poll(() => run().then(() => notices.join())).toContain("no cursor called gfx/hud/curs/nonesuch");
  expect([lua("return ui:mouse():cursor()"), screen.cursor]).toEqual([undefined, "default"]);
});

test("text takes the box that measure says, wherever it is anchored", async () => {
  const { lua, picture } = await painting('g:atext("$b{Hello} there", 90, 90, 1, 1, {width = 40})');
  const { w, h } = lua('return ui:measure("$b{Hello} there", {width = 40})');
  const ink = inked(picture());
  expect([h, ink.left >= 90 - w - 1, ink.right <= 91, ink.top >= 90 - h, ink.bottom <= 90]).toEqual([
    28,
    true,
    true,
    true,
    true,
  ]);
  lua(`eq(ui:measure("$col[255,0,0]{hello}"), ui:measure("hello")) assert(ui:measure("$col[{hello}").w > ui:measure("hello").w)
    local big = hafen.font():get("sans"):derive():size(22)
    eq(ui:measure("x", {font = big:derive():outline({0, 0, 0})}).h, ui:measure("x", {font = big}).h + 2)
    raises(function() ui:measure("x", {width = 0}) end, "width above 0") raises(function() ui:measure(("x"):rep(4097)) end, "4096")`);
});

test("text is white times the colour, in the surface's font unless the call names one", async () => {
  const { lua, pixel, picture } = await painting('g:color(255, 255, 0) g:text("█", 0, 0, options)');
  const small = inked(picture()).bottom;
  lua('big = hafen.font():get("mono"):derive():size(60) eq(w:font(big):font(), big) options = {color = {255, 0, 255}}');
  expect(inked(picture()).bottom).toBeGreaterThan(3 * small);
  const { left, top, right, bottom } = inked(picture());
  expect(pixel((left + right) >> 1, (top + bottom) >> 1)).toEqual(RED);
});

test("the same text is laid out once, whatever its colour", async () => {
  const { lua, run } = await painting('n = (n or 0) + 1 g:color(n, 0, 0) g:text("steady", 0, 0)');
  await run(200);
  expect(lua("return hafen.client():profiling():textcache()")).toMatchObject({
    entries: 1,
    misses: 1,
    maxEntries: 512,
  });
});

test("an unchanged painting damages nothing, and a changed one only what differs", async () => {
  const { lua, screen } = await painting(
    'calls = (calls or 0) + 1 g:frect(0, 0, 50, 50) g:text("hi", 0, 60) g:frect(x or 70, 70, 5, 5)',
  );
  const calls = lua("return calls");
  expect([screen.draw(), lua("x = 72 return calls"), screen.draw()]).toEqual([
    [],
    calls + 1,
    [{ x: 70, y: 70, w: 7, h: 5 }],
  ]);
});

test("a hidden surface is not asked to paint, and a kept g is inert", async () => {
  const { lua, screen, pixel } = await painting("kept = g note(e:w(), e:h(), hafen.client():stepping())");
  lua("eq(taken()[1], {100, 100, false}) kept:frect(0, 0, 9, 9) kept:text('x', 0, 0)");
  expect(pixel(1, 1)).toEqual(CLEAR);
  lua("taken() w:visible(false)");
  screen.draw();
  expect(lua("return taken()")).toEqual([]);
});

test("a painter that fails is logged, and costs nothing else", async () => {
  const { pixel, errors, lua } = await painting("g:frect(0, 0, 5, 5) g:poly(1, 2)");
  expect([pixel(1, 1), errors[0]]).toEqual([WHITE, expect.stringContaining("3 to 1024 corners")]);
  lua("w:destroy()");
  errors.length = 0;
});

test("a stock's background lies under the painting and its border over it, inside a window's frame too", async () => {
  const { lua, pixel } = await painting("g:color(0, 255, 0) g:frect(0, 0, 50, 100)");
  lua(`w:stock({bg = {color = {255, 0, 0}}, border = {color = {0, 0, 255}, width = 2}})
    ui:window():position(300, 0):on("Draw", function(e) e:g():frect(-9, -9, 999, 999) end)`);
  expect([pixel(75, 50), pixel(25, 50), pixel(1, 50), pixel(327, 39)]).toEqual([RED, GREEN, BLUE, WHITE]);
  expect(pixel(326, 39)).not.toEqual(WHITE);
});

test("screen overlays are keyed, and paint in order over everything", async () => {
  const { lua, pixel } = await painting("g:frect(0, 0, 100, 100)");
  lua(`o = ui:overlay() function fill(...) local c = {...} return function(g, w, h) size = {w, h} g:color(c) g:frect(0, 0, 9, 9) end end
    first = o:add("a"):draw(fill(255, 0, 0)) o:add("b"):draw(fill(0, 255, 0))
    eq({o:get("a"), o:count(), tostring(first), first:info()}, {first, 2, 'Overlay("a")', {key = "a", exists = true, drawn = true, kind = "draw"}})`);
  expect([pixel(1, 1), lua("return size")]).toEqual([GREEN, [1024, 768]]);
  lua(
    'again = o:add("a") eq({first:exists(), first:key(), again:draw(), o:list()[2]}, {false, "a", nil, again}) again:draw(fill(0, 0, 255))',
  );
  expect(pixel(1, 1)).toEqual(BLUE);
  lua('o:remove("a"):remove("none"):remove(o:get("b"))');
  expect(pixel(1, 1)).toEqual(WHITE);
});

test("a widget's overlay is clipped to it, lies under later widgets, takes no input and dies with it", async () => {
  const { lua, pixel } = await painting("");
  lua(`ui:widget():position(50, 0):size(10, 10):stock({bg = {color = {0, 0, 255}}})
    over = w:overlay():add("tint"):draw(function(g) g:color(255, 0, 0) g:frect(0, 0, 500, 500) end)
    raises(function() over:text("x") end, "painter") eq(ui:hit(5, 5), w)`);
  expect([pixel(99, 99), pixel(100, 100), pixel(55, 5)]).toEqual([RED, CLEAR, BLUE]);
  expect(lua("w:destroy() return {over:exists(), w:overlay():count()}")).toEqual([false, 0]);
});

test("a label overlay is anchored and backed, and needs no frames", async () => {
  const { lua, picture, pixel, screen } = await uiStage({ painted: true });
  const { w, h } = lua(`font = hafen.font():get("mono")
    label = ui:widget():position(0, 0):size(100, 100):overlay():add("q"):anchor(1, 1):offset(-2, -3):color({0, 255, 0}):background({255, 0, 0}):font(font):text("42")
    eq({label:kind(), label:text(), label:anchor(), label:offset(), label:color(), label:background().r, label:font()},
      {"text", "42", {x = 1, y = 1}, {x = -2, y = -3}, {r = 0, g = 255, b = 0, a = 255}, 255, font})
    raises(function() label:draw(print) end, "label") return ui:measure("42", {font = font})`);
  expect([inked(picture()), pixel(97, 96)]).toEqual([{ left: 98 - w, top: 97 - h, right: 98, bottom: 97 }, RED]);
  expect(screen.wantsFrame).toBe(false);
});
