import { expect, test } from "vitest";
import { populateHaunt } from "../../../src/practice/game/features/wildlife.ts";
import { toWirePosition } from "../../../src/protocol/units.ts";
import { withMeadow } from "../../api/practice.ts";
import { middleOf } from "../../support/stage.ts";

test("in the world, an opponent has an arrow over it, and a key sends the ground under the pointer", async () => {
  const { enter, run, game, screen, problems } = await withMeadow("");
  const session = await enter();
  const [player] = game.players;
  player.character.sheet.skills.add("hunting");
  const [boar] = populateHaunt(game, { who: "boar", center: player.body.position, radius: 20, count: 1 });
  player.combat.attack(boar);
  await run(300);
  const view = session.tree.locate("@MapView").find();
  const foe = view.project(session.game.world.objects.get(boar.id).position);
  const arrow = middleOf(session.tree.locate("@FighterMark").find());
  expect([Math.abs(arrow.x - foe.x) < 4, arrow.y < foe.y]).toEqual([true, true]);

  const sent = [];
  session.game.models.onOutbound(({ name, args }) => name === "use" && sent.push(args));
  screen.pointerMove({ x: 700, y: 200, mods: 0 });
  screen.keyDown({ key: "1", code: "Digit1", mods: 0 });
  expect(sent).toEqual([[0, 1, 0, toWirePosition(view.pick({ x: 700, y: 200 }).ground)]]);
  expect(problems()).toEqual([]);
});
