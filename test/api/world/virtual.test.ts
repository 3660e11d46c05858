import { describe, expect, test } from "vitest";
import { carry, Widget } from "../../../src/ui/index.ts";
import { glb, png } from "../../data/sample-files.ts";
import { onPlain } from "./support.ts";

async function standing(options) {
  const set = await onPlain(
    { assets: { "icon.png": png(8, 4), "prop.glb": glb() }, permissions: ["virtual.click"] },
    options,
  );
  set.put(20, "gfx/terobjs/crate", 605, 550);
  set.lua(`v = hafen.virtual() crate = world:gob():get(20) icon = hafen.asset():get("icon.png")`);
  await set.run();
  return { ...set, props: (session = set.session) => [...session.game.world.props] };
}

describe("every kind", () => {
  test("takes the shared verbs, and tells them in its snapshot", async () => {
    const { lua, props } = await standing();
    lua(`ghost = v:ghost():add("gfx/terobjs/crate", at(560, 570)):rotate(1):scale(0):alpha(2):tint{1, 2, 3}:outline({4, 5, 6}, 3)
      eq(ghost:info(), {kind = "ghost", res = "gfx/terobjs/crate", position = {gridId = "1000", x = 560, y = 570}, rotate = 1, scale = 0.01,
        alpha = 1, visible = true, clickable = false, exists = true, drawn = true, failed = false,
        tint = {r = 1, g = 2, b = 3, a = 255}, outline = {color = {r = 4, g = 5, b = 6, a = 255}, width = 3}})
      for _, key in ipairs{"rotate", "scale", "alpha", "tint", "clickable", "res"} do eq(ghost[key](ghost), ghost:info()[key]) end
      eq({select(2, ghost:outline()), ghost:onClick(print):onClick()}, {3, print})
      eq(tostring(ghost:position(at(500, 510), 2):res("gfx/terobjs/wall", {7})), "Ghost(gfx/terobjs/wall)")
      raises(function() ghost:offset(1, 1, 1) end, "position")
      raises(function() ghost:position(at(9000, 0)) end, "cannot be kept")
      raises(function() v:sprite():add("icon.png", me) end, "hafen.asset")`);
    expect(props().map(({ position, angle, shape }) => [position, angle, [...shape.data]])).toEqual([
      [{ x: 500, y: 510 }, 2, [7]],
    ]);
  });

  test("is listed by kind and all together, hidden alone or all at once, and removed", async () => {
    const { lua, props } = await standing();
    lua(`ghost = v:ghost():add("gfx/terobjs/crate", at(560, 570))
      sprite = v:sprite():add(icon, me):facing("camera")
      model = v:object():add(hafen.asset():get("prop.glb"), at(1, 1))
      patch = v:patch():add(square(5, 5, 2), at(5, 5))
      eq(v:entity():list(), {ghost, sprite, model, patch}) eq(v:entity():list("p"), {sprite, model})
      eq({sprite:image(), sprite:facing(), model:mesh(), v:sprite():count(), tostring(patch)}, {"icon.png", "camera", "prop.glb", 1, "Patch"})
      raises(function() v:patch():list("x") end, "function") raises(function() v:ghost():remove(patch) end, "not one of these")
      ghost:visible(false) v:visible(false) eq({model:drawn(), model:visible(), v:visible()}, {false, true, false})`);
    expect(props()).toEqual([]);
    lua(
      "v:visible(true) eq({ghost:drawn(), model:drawn()}, {false, true}) v:patch():remove(patch) eq(patch:exists(), false)",
    );
    expect(
      props().map(({ shape }) => (shape.parts ? [...shape.parts[0].positions].map(Math.round) : shape.kind)),
    ).toEqual(["picture", [11, 0, 0, 22, 0, 0, 11, -33, 22]]);
  });

  test("follows an object, is listed at it, and ends with it", async () => {
    const { lua, props, move, remove, run } = await standing();
    lua(`ghost = v:ghost():add("gfx/terobjs/wall", crate):offset(1, 2, 3)
      eq({ghost:info().anchor, ghost:offset(), xy(ghost:position())}, {20, {x = 1, y = 2, z = 3}, {605, 550}})
      local listed = crate:overlay():find("virtual#")
      eq({listed:kind(), listed:res(), listed:info().world}, {"ghost", "gfx/terobjs/wall", true})
      raises(function() listed:text("x") end, "hafen.virtual():ghost()") raises(function() ghost:position(at(1, 1)) end, "offset")`);
    move(20, 616, 550);
    expect(props()[0].position).toEqual({ x: 617, y: 552 });
    remove(20);
    await run();
    expect([lua("return ghost:exists()"), props()]).toEqual([false, []]);
  });

  test("stands on the same ground for another session, waits for one elsewhere, and ends with the addon", async () => {
    const { lua, props, enter, application, system } = await standing();
    lua(`ghost = v:ghost():add("gfx/terobjs/crate", at(560, 570)) counters = hafen.client():profiling()`);
    const shifted = await enter({ shift: { x: 1, y: 0 } });
    expect([props(), props(shifted.session).map(({ at }) => at)]).toEqual([[], [{ x: 1660, y: 570 }]]);
    await enter({ firstId: 5000n });
    lua("eq({ghost:exists(), ghost:drawn(), counters:entities()}, {true, false, {placed = 0, waiting = 1}})");
    application.show(shifted.session);
    lua("eq(counters:entities(), {placed = 1, waiting = 0})");
    await system.reload();
    expect(props(shifted.session)).toEqual([]);
  });

  test.each([
    ["Ghost", `v:ghost():add("gfx/terobjs/crate", at(583, 583))`],
    ["Object", `v:object():add(hafen.asset():get("prop.glb"), at(583, 583))`],
    ["Patch", "v:patch():add(square(580, 580, 6), at(580, 580))"],
  ])("%sClicked keeps a click on a clickable one from the server", async (kind, make) => {
    const { lua, click, pixelOf, server } = await standing();
    lua(`thing = ${make}:onClick(function(it, button, x, y) note(it == thing, button, x, y) end)
      hafen.event():on("${kind}Clicked", function(e) note(e:${kind.toLowerCase()}() == thing, e:button(), e:x(), e:y(), e:sprite()) end)`);
    click(pixelOf(583, 583));
    lua("eq(taken(), {}) thing:clickable(true)");
    click(pixelOf(583, 583), 3);
    lua("eq(taken(), {{true, 3, 583, 583}, {true, 3, 583, 583}})");
    expect(server.heard).toHaveLength(1);
  });

  test("SpriteClicked tells of a click on a clickable sprite in place of the server, unless it faces the screen", async () => {
    const { lua, click, pixelOf, server, run } = await standing({ painting: true });
    lua(`thing = v:sprite():add(icon, at(583, 583)):scale(4)
      hafen.event():on("SpriteClicked", function(e) note(e:sprite() == thing, e:button(), e:ghost()) end)`);
    await run();
    const { x, y } = pixelOf(583, 583);
    click({ x, y: y - 12 });
    lua("eq(taken(), {}) thing:clickable(true)");
    click({ x, y: y - 12 }, 3);
    lua(`eq(taken(), {{true, 3}}) thing:facing("screen")`);
    expect(server.heard).toHaveLength(1);
    click({ x, y: y - 12 }, 3);
    expect([lua("return taken()"), server.heard.length]).toEqual([[], 2]);
  });
});

describe("a patch", () => {
  test("takes a hitbox as it is, a border, and more pieces", async () => {
    const { lua, run } = await standing();
    lua("crate:hitbox()");
    await run();
    lua(`patch = v:patch():add(crate:hitbox()[1], crate):border({1, 2, 3}, 500):occluded(false):offset(1, 0)
      eq({patch:border()}, {{r = 1, g = 2, b = 3, a = 255}, 100}) eq({patch:occluded(), patch:offset()}, {false, {x = 1, y = 0}})
      local piece = patch:piece():add(square(605, 560, 3))
      eq({patch:piece():count(), #patch:info().pieces, piece:info().ring[1]}, {2, 2, {gridId = "1000", x = 603, y = 557}})
      for _, each in ipairs(patch:piece():list()) do patch:piece():remove(each) end
      eq({piece:exists(), patch:exists(), patch:drawn()}, {false, true, false})
      raises(function() patch:piece():remove(piece) end, "does not hold")
      raises(function() patch:outline({1, 1, 1}) end, "border") raises(function() patch:offset(1, 1, 1) end, "height")`);
  });

  test("refuses a ring that it would draw as another shape", async () => {
    const { lua } = await standing();
    lua(`local function ring(count, turns)
        local points = {}
        for n = 1, count do points[n] = at(50 + 9 * math.cos(turns * 2 * math.pi * n / count), 50 + 9 * math.sin(turns * 2 * math.pi * n / count)) end
        return points
      end
      local function lay(points) return function() return v:patch():add(points, at(50, 50)) end end
      raises(lay{at(0, 0), at(1, 0)}, "line") raises(lay{at(0, 0), at(1, 0), at(2, 0)}, "enclose nothing")
      raises(lay{at(0, 0), at(9, 0), at(2, 2), at(0, 9)}, "concave") raises(lay(ring(5, 2)), "concave") raises(lay(ring(33, 1)), "32")
      local patch = lay(ring(32, -1))()
      for _ = 1, 3 do patch:piece():add(ring(32, 1)) end
      raises(function() patch:piece():add(ring(3, 1)) end, "128")
      eq(#lay{at(0, 0), at(0, 0), at(4, 0), at(0, 4)}():info().pieces[1], 3)`);
  });
});

describe("a widget in the world", () => {
  async function withPanel() {
    const set = await standing({ painting: true });
    set.lua(`window = hafen.ui():window():title("Sign"):position(10, 10):size(120, 60)
      button = hafen.ui():button():parent(window):text("Go"):position(0, 0)
      entry = hafen.ui():entry():parent(window):position(0, 32):size(100)
      button:on("Pressed", function() note("pressed") end)`);
    await set.run();
    set.lua(`panel = v:widget():add(window, at(500, 500)):scale(2)
      function pixel(widget) local a, b = widget:rootPos(), window:rootPos() return {panel:screen(a.x - b.x + 5, a.y - b.y + 5)} end`);
    await set.run();
    const pixel = (name) => {
      const [x, y] = set.lua(`return pixel(${name})`);
      return { x, y };
    };
    return { ...set, pixel };
  }

  test("takes clicks and keys where it shows, and no longer where it was", async () => {
    const { lua, click, pixel, type, server } = await withPanel();
    click(pixel("button"));
    click(pixel("entry"));
    type("hi");
    lua(`eq({taken(), entry:value(), v:widget():find("Sign"), panel:widget(), panel:info().kind}, {{"pressed"}, "hi", panel, window, "panel"})
      assert(hafen.ui():hit(45, 55) ~= button) eq(hafen.client():profiling():surfaces().live, 1)
      panel:clickable(false)`);
    expect(server.heard).toEqual([]);
    click(pixel("button"));
    expect([lua("return taken()"), server.heard.length]).toEqual([[], 1]);
  });

  test("what the pointer carries stays under it, over the panel and off it", async () => {
    const { pixel, screen, run } = await withPanel();
    const carried = carry(new Widget(screen.layer, { w: 8, h: 8 }), { x: 4, y: 4 });
    for (const { x, y } of [pixel("button"), { x: 700, y: 20 }]) {
      screen.pointerMove({ x: Math.round(x), y: Math.round(y), mods: 0 });
      await run();
      expect([carried.x, carried.y]).toEqual([Math.round(x) - 4, Math.round(y) - 4]);
    }
  });

  test("stands in a client that draws nothing", async () => {
    const { lua } = await standing();
    expect(lua("return v:widget():add(hafen.ui():window():size(50, 50), me):exists()")).toBe(true);
  });

  test("a script can work it", async () => {
    const { lua } = await withPanel();
    lua(`local x, y = table.unpack(pixel(button))
      eq({v:click("MouseDown", x, y), v:click("MouseUp", x, y), v:click("MouseDown", 1000, 5), taken()}, {true, true, false, {"pressed"}})`);
  });

  test("goes back where it was, ends with its widget, and stands only once", async () => {
    const { lua } = await withPanel();
    lua(`raises(function() v:widget():add(button, me) end, "already") raises(function() panel:onClick(print) end, "MouseDown")
      raises(function() v:widget():add(s:ui():match("@GameUI"), me) end, "view of the world")
      v:widget():remove(panel) eq({window:position(), window:exists(), panel:screen(0, 0)}, {{x = 10, y = 10}, true})
      panel = v:widget():add(window, me) window:destroy() eq(panel:exists(), false)`);
  });
});
