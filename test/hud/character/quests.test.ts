import { expect, test } from "vitest";
import { toWirePosition } from "../../../src/protocol/units.ts";
import { withMeadow } from "../../api/practice.ts";
import { QUESTS } from "../../support/sheet.ts";
import { middleOf } from "../../support/stage.ts";
import { withSheet } from "./support.ts";

test("the log lists open and ended quests apart, latest first, and a click opens or closes one", async () => {
  const { server, tell, res, open, rows, press, sent, run } = await withSheet();
  await open("Quests");
  const [walk, fish] = [res("quest/walk"), res("quest/fish")];
  await tell(QUESTS, "quests", 1, walk, 0, 5, 2, fish, 3, 9, "$b{Eel}", 3, fish, 2, 1, 4, walk, 1, 2, 5, walk, 0, 0);
  await tell(QUESTS, "quests", 5, -1, 2, fish, 3, 10);
  expect(rows("@QuestWnd")).toEqual(["$b{Eel}", "Walk"]);
  await press("@IconText[text=Walk]");
  server.create(30, "quest", QUESTS, ["quest"], 1, walk);
  await run();
  await press("@IconText[text=Walk]");
  expect(sent()).toEqual([
    [QUESTS, "qsel", 1],
    [QUESTS, "qsel", null],
  ]);
  await press("button[text=Completed]");
  expect(rows("@QuestWnd")).toEqual(["Walk", "Fish failed"]);
});

test("the open quest shows on the screen, leads to the log, and offers its choices there", async () => {
  const { server, tell, res, texts, press, sent, shown, run, problems } = await withSheet();
  server.create(30, "quest", QUESTS, ["quest"], 1, res("quest/walk"), "Far Afield");
  server.tell(30, "opts", "quit", "Give up");
  await tell(30, "conds", "Walk", 0, "1/3", "Rest", 1, null, [res("ui/quest/odd"), 1], "Return", 9, null);
  expect(texts("@QView label")).toEqual(["Far Afield", "Walk 1/3", "Rest", "Return"]);
  await tell(30, "conds", "Walk", 0, "2/3", "Rest", 1, null);
  expect(shown("@QView @DefaultCond").map(({ flash }) => flash.level > 0)).toEqual([true, false]);
  await press("@QView label[text=Far Afield]");
  expect(texts("@DefaultBox label")).toEqual(["Far Afield", "Walk 2/3", "Rest", "About walk."]);
  await press("button[text=Give up]");
  expect([sent(), problems()]).toEqual([[[30, "opt", "quit"]], ["quest condition ui/quest/odd"]]);
  server.destroy(30);
  await run();
  expect(shown("@QView")).toEqual([]);
});

test("a widget of the server's takes the summary's place", async () => {
  const { server, res, run, shown, tree } = await withSheet();
  server.create(30, "quest", QUESTS, ["quest"], 1, res("quest/walk"));
  server.create(31, "lbl", 1, ["qq"], "Instead");
  await run();
  expect([shown("@QView"), tree.byServerId(31).showing]).toEqual([[], true]);
});

test("a quest that ends is announced for a while, and one that had ended already is not", async () => {
  const { tell, res, texts, run } = await withSheet();
  const [walk, fish] = [res("quest/walk"), res("quest/fish")];
  await tell(QUESTS, "quests", 1, walk, 0, 1, 2, fish, 3, 1, 3, fish, 1, 1);
  expect(texts("@QuestBanner label")).toEqual([]);
  await tell(QUESTS, "quests", 1, walk, 1, 2);
  expect(texts("@QuestBanner label")).toEqual(["Walk", "Quest completed"]);
  await tell(QUESTS, "quests", 2, fish, 2, 3);
  expect(texts("@QuestBanner label")).toEqual(["Fish", "Quest failed"]);
  await run(5000);
  expect(texts("@QuestBanner label")).toEqual([]);
});

test("the pointer stands over a near goal, and at the screen's edge on the way to a far one", async () => {
  const { enter, run, click, screen } = await withMeadow("");
  const { game, tree } = await enter();
  const ID = 900_000;
  const { player } = game.screen.mapView;
  game.accept({
    kind: "newWidget",
    id: ID,
    type: "ui/locptr:23",
    parent: game.screen.id,
    placement: ["abt"],
    args: [-1],
  });
  async function tell(name, ...args) {
    game.accept({ kind: "widgetMessage", id: ID, name, args });
    await run();
  }
  const away = (x, y) => toWirePosition({ x: player.position.x + x, y: player.position.y + y });
  const offset = () => {
    const { x, y } = middleOf(marker);
    return { x: x - 512, y: y - 384 };
  };
  await tell("tip", "The well");
  const [marker] = tree.byServerId(ID).children;
  expect(marker.visible).toBe(false);

  await tell("upd", away(0, -11_000), null);
  expect([Math.abs(offset().x) < 5, offset().y < -200]).toEqual([true, true]);
  screen.pointerMove({ ...middleOf(marker), mods: 0 });
  await run();
  expect(screen.tooltip.text).toBe("The well, 1,000 tiles away");
  await tell("upd", away(11_000, 0), player.id);
  expect([Math.abs(offset().x) < 5, offset().y > -100]).toEqual([true, true]);

  const sent = [];
  game.models.onOutbound(({ model, name, args }) => model.id === ID && sent.push([name, ...args]));
  await tell("icon", -1);
  await tell("cl", 1);
  click(middleOf(marker), 3);
  await tell("upd", null, null);
  expect([sent, marker.visible]).toEqual([[["click", 3, 0]], false]);
});
