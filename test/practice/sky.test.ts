import { expect, test } from "vitest";
import { distance } from "../../src/base/geometry.ts";
import { spellAt } from "../../src/practice/game/features/weather.ts";
import { homesteadLand } from "../../src/practice/land/homestead.ts";
import { MINE } from "../../src/practice/land/mine.ts";
import { startGame } from "./support.ts";

const weatherOf = ({ world }) => world.globals.weather.map(({ resource }) => world.resources.nameOf(resource));
const daylightOf = ({ world }) => world.globals.light.diffuse.r;

test("the time and the weather can be asked for, by their names alone", async () => {
  const { enter, until } = await startGame();
  const [asker, other] = [await enter(0), await enter(1)];
  expect([daylightOf(other) > 150, weatherOf(other)]).toEqual([true, []]);
  for (const words of [
    ["time", "0.5"],
    ["weather", "rain"],
    ["time", "noon"],
    ["weather", "toString"],
  ])
    asker.find("gameui").send("act", ...words);
  await until(() => daylightOf(other) < 50 && asker.errors.length === 2);
  expect(other.world.globals.calendar.night).toBe(true);
  expect(weatherOf(other)).toEqual(expect.arrayContaining(["gfx/fx/rain", "gfx/fx/wet", "gfx/fx/clouds"]));
});

test("left alone, the weather goes round, and it rains now and then", () => {
  const hour = Array.from({ length: 60 }, (_, minute) => spellAt(60 * minute));
  expect(new Set(hour)).toEqual(new Set(["clear", "cloudy", "rain", "clearing"]));
});

test("a cliff stops a walk, and the mine's mouth leads into the dark and its ladder back", async () => {
  const [mouth] = MINE.passages;
  const land = (seed) => ({ ...homesteadLand(seed), things: [], haunts: [], spawn: mouth.from });
  const { enter, until, faults } = await startGame({ scenario: { name: "at the mine", land } });
  const client = await enter();
  await client.walk({ x: mouth.from.x - 30, y: mouth.from.y - 11 });
  expect(client.body.position.y).toBeGreaterThan(mouth.from.y - 11);
  client.find("gameui").send("act", "weather", "snow");
  client.rightClick(await until(() => client.object("minemouth")));
  await until(() => distance(client.body.position, mouth.to) < 1 && daylightOf(client) < 50);
  expect(weatherOf(client)).toEqual([]);
  client.rightClick(await until(() => client.object("ladder")));
  await until(() => distance(client.body.position, mouth.from) < 1 && daylightOf(client) > 150);
  expect([weatherOf(client).includes("gfx/fx/snow"), faults]).toEqual([true, []]);
});
