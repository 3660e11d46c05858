import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TOOLTIPS } from "../../src/game/tooltips/lines/index.ts";
import { Color, Writer } from "../../src/protocol/values/index.ts";
import { rawLayer } from "../../src/resources/write/fields.ts";
import { textureLayer, tooltipLayer } from "../../src/resources/write/index.ts";
import { BLUE, GREEN, png, RED, uiStage } from "../api/ui/support.ts";
import { at, stage } from "../support/stage.ts";
import { code, image, itemStage, named, real } from "./support.ts";

const [STR, DEX] = ["gfx/hud/chr/str", "gfx/hud/chr/dex"];
const words = (...ids) => ids.reduce((writer, id) => writer.int16(id), new Writer()).finish();

const resources = {
  event: [image("red"), rawLayer("foodev", new Writer().int8(1).int32(-1).string("Strength +1").int16(0))],
  speed: [...named("Speed"), code("attrmod", "haven.res.ui.tt.attrmod.normattr")],
  "ui/tt/maybe": [rawLayer("code", new Writer().string("Maybe").text("..haven/Makewindow$Optional.."))],
  "ui/tt/other-name": [code("tt", "defn")],
  "ui/tt/novel": [code("tt", "Novel")],
};

/** Each gives the entries, and the lines that follow the name. */
const LINES = {
  "plain text, which is never markup": [() => [null, "$b{Ripe}"], ["$b{Ripe}"]],
  "the default name, by its class too": [({ tt }) => [tt("defn"), tt("other-name")], []],
  quality: [({ tt }) => [tt("q/quality", real(1234.56))], ["Quality: 1,234.6"]],
  "a starred quality": [({ tt }) => [tt("q/starred"), tt("q/quality", 10)], ["Quality (starred): 10"]],
  contents: [
    ({ tt }) => [tt("cont", [tt("cn", "2 l of Water"), tt("q/quality", 7)]), tt("ncont", "Quiver", ["Arrows"])],
    ["Contents:", "2 l of Water", "Quality: 7", "Quiver:", "Arrows"],
  ],
  "wear and armor": [({ tt }) => [tt("armor", 3, 2), tt("wear", 5, 40)], ["Wear: 5/40", "Armor (hard/soft): 3/2"]],
  food: [
    ({ tt, id }) => [
      tt(
        "food",
        real(2),
        real(0.002),
        6,
        real(0.1),
        [id("event"), 4, id("event"), 2],
        [tt("cn", "Cramp"), real(0.5)],
        [5],
      ),
    ],
    [
      "Energy: 200%",
      "Hunger: 2‰",
      "Satiation: 10%",
      "Strength +1: 4",
      "Strength +1: 2",
      "Total: 6",
      "For each ‰ of hunger: 3",
      "Cramp",
      "50% chance",
    ],
  ],
  "food as in 2020, with nothing in it": [({ tt }) => [tt("food", 0, 0, [], [], [])], ["Energy: 0%", "Hunger: 0‰"]],
  "a curiosity": [
    ({ tt }) => [tt("curio", 3000, 4, 2, 5400)],
    ["Learning points: 3,000", "For each hour: 2,000", "Study time: 1h 30m", "Mental weight: 4", "Experience cost: 2"],
  ],
  "a curiosity that takes no time": [({ tt }) => [tt("curio", 10, -1, 0, 0)], ["Learning points: 10"]],
  "attribute changes, each in its own format": [
    ({ tt, id }) => [tt("attrmod", id(STR), 5, id(DEX), -2, id("speed"), real(0.125))],
    ["Strength: +5", "Dexterity: −2", "Speed: +12.5%"],
  ],
  gilding: [
    ({ tt, id }) => [tt("slots", real(0.1), real(0.5), id(DEX), null, 3, 1, id("stone"), [tt("attrmod", id(STR), 1)])],
    ["Gilding:", "Chance: 10% to 50%", "Dexterity", "Stone", "Strength: +1", "Gildable ×2"],
  ],
  "gilding as in 2020": [
    ({ tt, id }) => [tt("slots-alt", real(0.1), real(0.5), null, 1, id("stone"), new Uint8Array(1), [])],
    ["Gilding:", "Chance: 10%", "Stone", "Gildable"],
  ],
  "a gilding material": [
    ({ tt, id }) => [tt("slot", real(0.2), 1, id(DEX), [tt("attrmod", id(STR), 2)])],
    ["As gilding:", "Chance: 20% to 100%", "Dexterity", "Strength: +2"],
  ],
  tableware: [({ tt }) => [tt("gast", real(0.05), real(0.02))], ["Hunger reduction: 5%", "Food event bonus: 2%"]],
  "a recipe's inputs": [
    ({ tt, id }) => [tt("inputs", 1, id("stone"), 2, new Uint8Array(2), 2, id("apple"), -1)],
    ["Needs:", "Stone: ×2", "Apple (optional)"],
  ],
  "an inventory's size": [({ tt }) => [tt("invsz", at(4, 2))], ["Inventory: 4×2"]],
  "a weapon": [
    ({ tt, id }) => [tt("wpn/dmg", 30), tt("wpn/armpen", 10), tt("wpn/grievous", real(2.5)), tt("wpn/atkw", id(STR))],
    ["Damage: 30", "Armor penetration: 10%", "Grievous damage: 2.5%", "Attack weight:", "Strength"],
  ],
  ingredients: [
    ({ tt, id }) => [tt("ingred", "Pork", real(0.5)), tt("ingred", id("apple")), tt("smoked", id("board"), 1)],
    ["Made with:", "Pork: 50%", "Apple", "Smoked with:", "Board: 100%"],
  ],
  progress: [
    ({ tt }) => [tt("drying", 40), tt("substprog", real(0.25)), tt("substprog", 1, "Curing")],
    ["Progress: 40%", "Progress: 25%", "Curing: 100%"],
  ],
  "satiation and drinks": [
    ({ tt, id }) => [
      tt("ft-de", id("apple"), real(0.9)),
      tt("drink", id("stone"), real(0.1)),
      tt("drinkbuff", id("hide"), 3, id("apple"), real(0.2)),
    ],
    ["Satiates:", "Apple: 10%", "Stone: +10%", "Hide: 3", "Apple: +20%"],
  ],
  descriptions: [
    ({ tt, id }) => [tt("keypag", "$b{Old}"), tt("keypag", id("apple"))],
    ["Old", "Keeps the healer away."],
  ],
  alchemy: [
    ({ tt, id }) => [
      tt("alch/ingr-buff", id(STR)),
      tt("alch/ingr-heal", id("hide"), id("stone")),
      tt("alch/ingr-time-less"),
      tt("alch/ingr-time-more"),
      tt("alch/recipe", id("apple"), [id("stone")], id("board")),
    ],
    [
      "Known alchemical effects:",
      "Increases Strength",
      "Heals Hide into Stone",
      "Shortens the elixir's effect",
      "Lengthens the elixir's effect",
      "Made from:",
      "Apple",
      "Stone",
      "Board",
    ],
  ],
  states: [
    ({ tt }) => [tt("craftprep", 0), tt("leashed"), tt("onbelt"), tt("maybe")],
    ["Optional", "Picked for another's recipe", "Leashed", "On the action bar"],
  ],
  "nothing, for what only marks the icon": [
    ({ tt }) => [tt("amount", 3), tt("level", 0, 0), tt("equed", 1), tt("expire", 0, 0), tt("carrytag", 9)],
    [],
  ],
};

describe("a tooltip shows", () => {
  test.each(Object.entries(LINES))("%s", async (_what, [entries, lines]) => {
    const set = await itemStage({ resources });
    set.item(20, "stone", 3, [at(0, 0)], ...entries(set));
    await set.settle();
    expect(await set.hover(20)).toEqual(["Stone", ...lines]);
  });

  test("a custom name, a stack's name, a meter and the resource's description", async () => {
    const { item, tt, settle, hover } = await itemStage();
    item(20, "stone", 3, [at(0, 0)], tt("cn", "$i{Lucky}"), tt("ameter", real(0.5)));
    item(21, "apple", 3, [at(1, 0)], tt("stackn"));
    await settle();
    expect([await hover(20), await hover(21)]).toEqual([
      ["$i{Lucky} (50%)"],
      ["Apple, stack of", "Keeps the healer away."],
    ]);
  });
});

test("an open tooltip fills in as its resources are named, and those known by name are never loaded", async () => {
  const { item, server, settle, hover, screen, fetched } = await itemStage();
  item(20, "stone", 3, [at(0, 0)], [900, 901, 3]);
  await settle();
  expect(await hover(20)).toEqual(["Stone"]);
  server.bind(900, "ui/tt/attrmod");
  server.bind(901, STR);
  await settle();
  expect(screen.tooltip.text).toBe("Stone\nStrength: +3");
  expect(fetched).not.toContain("ui/tt/attrmod");
});

test("an unknown or malformed line is left out and reported once, and the others stay", async () => {
  const { item, tt, settle, hover, problems, fetched } = await itemStage({ resources, open: stage });
  for (const id of [20, 21])
    item(id, "stone", 3, [at(id - 20, 0)], tt("novel", 1), tt("lost"), tt("wear", "x"), 5, tt("q/quality", 3));
  await settle();
  expect(problems().sort()).toEqual(["tooltip", "tooltip ui/tt/lost", "tooltip ui/tt/novel", "tooltip ui/tt/wear"]);
  expect(await hover(21)).toEqual(["Stone", "Quality: 3"]);
  expect(fetched.filter((name) => name === "ui/tt/lost").length).toBeLessThan(3);
});

test("a tooltip of any length is cut short", async () => {
  const { item, settle, hover, problems } = await itemStage({ open: stage });
  item(20, "stone", 3, [at(0, 0)], ...Array(5000).fill("x"));
  await settle();
  expect([(await hover(20)).length, problems()]).toEqual([501, ["tooltip"]]);
});

test("random arguments to any line never break the icon or its tooltip", async () => {
  const { item, server, id, tt, settle, run, hover, problems } = await itemStage({ open: stage });
  const plain = fc.oneof(
    fc.constantFrom(null, "text", at(-1, 0), new Uint8Array(1), id("apple"), real(Number.NaN), real(1 / 0)),
    fc.integer({ min: -3, max: 3 }),
  );
  const args = fc.array(fc.oneof(plain, plain, fc.array(plain, { maxLength: 3 })), { maxLength: 7 });
  const names = TOOLTIPS.entries.flatMap((entry) => entry.names).map((name) => name.slice("ui/tt/".length));
  item(20, "stone", 3, [at(0, 0)]);
  await settle();
  await hover(20);
  for (const each of fc.sample(args, { numRuns: 40, seed: 6 })) {
    server.tell(20, "tt", ...names.map((name) => tt(name, ...each)));
    await run(0);
  }
  expect(problems().filter((where) => !/^(tooltip|icon)/.test(where))).toEqual([]);
});

describe("an icon", () => {
  async function painted(extra, open = uiStage) {
    const set = await itemStage({ resources: extra, painted: true, open });
    const colorOf = (id, x = 16, y = 16) => set.pixel(set.widget(id).rootBox.x + x, set.widget(id).rootBox.y + y);
    return { ...set, colorOf };
  }

  test("is made of layers by depth, and named after the first", async () => {
    const { server, id, settle, colorOf, widget } = await painted({
      dish: [code("ispr", "haven.res.lib.layspr.BaseLayered")],
      top: named("Pie", "red", { w: 8, h: 8, z: 2 }),
    });
    server.create(20, "item", 3, [at(0, 0)], id("dish"), words(id("top"), id("stone")));
    await settle();
    expect([widget(20).text, colorOf(20, 2, 2), colorOf(20)]).toEqual(["Pie", RED, BLUE]);
  });

  test("of a gem is its cut, coloured by its stone", async () => {
    const { server, id, settle, colorOf, widget } = await painted({
      "gfx/invobjs/gems/gemstone": [tooltipLayer("Gem")],
      cut: [
        image("black", { id: 0 }),
        image("white", { id: 1 }),
        image("white", { id: 2, w: 2, h: 2 }),
        tooltipLayer("Rough"),
      ],
      jade: [textureLayer(0, png("lime"), "linear"), tooltipLayer("Jade")],
    });
    const gem = id("gfx/invobjs/gems/gemstone");
    server.create(20, "item", 3, [at(0, 0)], gem, words(id("cut"), id("jade")));
    server.create(21, "item", 3, [at(1, 0)], gem, words(id("cut"), -1));
    server.create(22, "item", 3, [at(2, 0)], gem);
    await settle();
    expect([20, 21, 22].map((each) => widget(each).text)).toEqual(["Rough Jade", "Rough Gemstone", "Broken gem"]);
    expect(colorOf(20)).toEqual(GREEN);
  });

  test("with an animation shows its frames in turn", async () => {
    const frames = rawLayer("anim", new Writer().int16(0).int16(200).int16(2).int16(1).int16(2));
    const { item, settle, run, colorOf } = await painted({
      worm: [image("red", { id: 1 }), image("blue", { id: 2 }), frames],
    });
    item(20, "worm", 3, [at(0, 0)]);
    await settle();
    const seen = new Set();
    for (let step = 0; step < 5; step++) {
      await run(100);
      seen.add(String(colorOf(20)));
    }
    expect(seen).toEqual(new Set([RED, BLUE].map(String)));
  });

  test("has marks for its fill, its progress and its count", async () => {
    const { item, tt, server, settle, colorOf, picture } = await painted();
    item(20, "stone", 3, [at(0, 0)], tt("level", 10, 5, new Color(...RED)));
    server.tell(20, "meter", 25);
    await settle();
    expect([colorOf(20, 5, 29), colorOf(20, 8, 8)]).toEqual([RED, BLUE]);
    expect(colorOf(20, 24, 8)[0]).toBeGreaterThan(40);
    const before = picture();
    server.tell(20, "num", 12);
    await settle();
    expect(picture().equals(before)).toBe(false);
  });

  test("that fails to load can still be taken, and is reported", async () => {
    const { item, settle, press, sent, problems, hover } = await itemStage({ open: stage });
    item(20, "lost", 3, [at(0, 0)]);
    await settle();
    press(20);
    expect([sent()[0][1], problems(), await hover(20)]).toEqual(["take", ["icon lost"], ["lost"]]);
  });
});
