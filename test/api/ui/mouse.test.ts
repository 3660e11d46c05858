import { expect, test } from "vitest";
import { uiStage } from "./support.ts";

test("the mouse says where it is and which modifiers are held", async () => {
  const { lua, move, key } = await uiStage();
  const read = "local m = ui:mouse() return {m:x(), m:y(), m:shift(), m:ctrl(), m:alt()}";
  move(30, 40, 1);
  expect(lua(read)).toEqual([30, 40, true, false, false]);
  key("Control", 6);
  expect(lua(read)).toEqual([30, 40, false, true, true]);
});

test("a grab gets every motion until the release, and no widget does", async () => {
  const { lua, down, move, up, wheel } = await uiStage();
  lua(`w = ui:widget() w:on("MouseMove", function() note("widget") end) w:on("Wheel", function() note("wheel") end)
    w:on("MouseDown", function(e)
      e:preventDefault() grab = ui:mouse():grab()
      grab:on("Move", function(e) note(e:x(), e:y(), e:shift()) end) grab:on("Up", function(e) note(e:button()) end)
      raises(function() grab:on("Down", print) end, "Move, Up")
    end)`);
  down(110, 110, 3);
  move(900, 5, 1);
  wheel(110, 110, 1);
  up(900, 5, 3);
  move(1, 1);
  down(110, 110);
  lua("grab:release():release()");
  move(2, 2);
  expect(lua("return taken()")).toEqual([[900, 5, true], 3, "widget", "widget"]);
});

test("the pick is known only while someone listens, and only over the map", async () => {
  const { lua, enter, move, run } = await uiStage();
  const { session } = await enter();
  session.hud.pick = ({ x }) => ({ ground: { x, y: 2 }, hit: x > 100 ? { objectId: 7, part: -1 } : undefined });
  const pointAt = (x, y) => {
    move(x, y);
    return run();
  };
  await pointAt(150, 100);
  lua(
    'm = ui:mouse() eq({m:pick(), m:ground()}, {}) sub = m:on("PickChanged", function(gob) note(gob and gob:id() or "none") end)',
  );
  await run();
  lua("eq({m:pick():id(), m:ground():x()}, {7, 150})");
  await pointAt(50, 200);
  lua("eq({m:ground():x(), m:pick()}, {50})");
  await pointAt(400, 300);
  lua("eq(m:ground(), nil)");
  await pointAt(150, 100);
  expect(lua("sub:off() return {taken(), m:pick()}")).toEqual([[7, "none", 7]]);
});
