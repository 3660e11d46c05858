import { expect, test } from "vitest";
import { Color, float32 } from "../../src/protocol/values/index.ts";
import { withSheet } from "../hud/character/support.ts";
import { ABILITIES, CREDOS, FOOD, LORE, QUESTS, SHEET, SKILLS, STUDY, WOUNDS } from "../support/sheet.ts";
import { at } from "../support/stage.ts";

const BLACK = new Color(0, 0, 0, 255);

test("with no sheet, everything reads nil or empty", async () => {
  const { lua } = await withSheet();
  const empty = lua(`local away = hafen.session():get("nobody") local char, fight = away:char(), away:fight()
    eq({char:lp(), char:weight(), char:food(), char:attr():get("str"):base(), char:credo():pursuing()}, {})
    eq({away:study():summary(), away:quest():selected(), fight:summary(), fight:school():current(), fight:last()}, {})
    local sum = 0
    for _, list in ipairs{char:attr(), char:ability(), char:skill(), char:skill():buyable(), char:credo(),
      char:experience(), away:study():curiosity(), away:quest(), away:wound(), fight:maneuver(), fight:deck(),
      fight:school(), fight:opponent(), fight:opening()} do sum = sum + list:count() end
    return sum`);
  expect(empty).toBe(0);
});

test("attributes and abilities are read by name, and an ability can be raised", async () => {
  const { server, tell, lua, sent } = await withSheet({ permissions: ["widget.send"] });
  server.tell(SHEET, "exp", 900);
  server.tell(SHEET, "enc", 40);
  await tell(SHEET, "attr", "str", 10, 12, "farming", 3, 2);
  lua(`local char = s:char() local str, farming = char:attr():get("str"), char:ability():get("farming")
    eq({char:lp(), char:weight(), str:name(), str:base(), str:composite()}, {900, 40, "str", 10, 12})
    eq({char:attr():list(), char:ability():list("farm"), farming:info()}, {{str}, {farming}, {base = 3, comp = 2}})
    eq(char:attr():get("agi"):info(), nil)
    raises(function() char:attr():get("farming") end, "only str, agi")
    raises(function() str:raise() end, "not an ability")
    farming:raise(2)`);
  expect(sent()).toEqual([[ABILITIES, "sattr", "farming", 5]]);
});

test("a skill is the same object once bought, and a script can wait for that", async () => {
  const { server, tell, res, lua, sent, client } = await withSheet();
  await tell(SKILLS, "nsk", "fsh", res("skill/fishing"), 400, "tls", res("skill/tools"), 50);
  lua(`skills = s:char():skill() skill = skills:buyable():find("Fish")
    eq({skills:count(), skills:buyable("skill/to"):count(), skill:cost(), skill:res()}, {0, 1, 400, "skill/fishing"})
    eq(skill:info(), {name = "Fishing", res = "skill/fishing", cost = 400, known = false})
    raises(function() skill:buy() end, "widget.send")`);
  const bought = client.session().current().char().skill().buyable().find("Fish").buy();
  server.tell(SKILLS, "nsk");
  await tell(SKILLS, "csk", "fsh", res("skill/fishing"), 0);
  await bought;
  expect(sent()).toEqual([[SKILLS, "buy", "fsh"]]);
  lua("eq({skills:list(), skill:known(), skill:exists()}, {{skill}, true, true})");
  await tell(SKILLS, "csk");
  lua(`eq({skill:name(), skill:exists(), skill:info()}, {"fsh", false})`);
});

test("an addon with the permission buys a skill", async () => {
  const { tell, res, lua, sent } = await withSheet({ permissions: ["widget.send"] });
  await tell(SKILLS, "nsk", "fsh", res("skill/fishing"), 400);
  lua(`s:char():skill():buyable():find("Fish"):buy()`);
  expect(sent()).toEqual([[SKILLS, "buy", "fsh"]]);
});

test("only the pursued credo has progress, and lore goes by its resource", async () => {
  const { server, tell, res, lua, sent } = await withSheet({ permissions: ["widget.send"] });
  server.tell(CREDOS, "ccr", "f", res("credo/forager"));
  server.tell(LORE, "exps", res("lore/dawn"), 5, 150, 999, 1, 1);
  await tell(CREDOS, "ncr", "h", res("credo/hunter"));
  lua(`credos = s:char():credo() forager, hunter = table.unpack(credos:list())
    eq(forager:info(), {name = "Forager", res = "credo/forager", acquired = true, pursuing = false})
    raises(function() forager:pursue() end, "not on offer") hunter:pursue()`);
  expect(sent()).toEqual([[CREDOS, "crpursue", "h"]]);
  await tell(CREDOS, "pcr", "h", res("credo/hunter"), 1, 5, 2, 10, 77);
  lua(`eq({credos:pursuing(), credos:count(), hunter:acquired(), hunter:exists(), forager:rank()}, {hunter, 2, false, true})
    eq({hunter:rank(), hunter:levelTotal(), hunter:questsDone(), hunter:questTotal(), hunter:questId()}, {1, 5, 2, 10, 77})
    eq({hunter:info().pursuing, hunter:info().quest}, {true, 2})
    local lore = s:char():experience() local dawn = lore:find("Dawn")
    eq(dawn:name(), "Dawn")
    eq({lore:list(), dawn:res(), dawn:score(), dawn:modified(), dawn:exists()}, {{dawn}, "lore/dawn", 150, 5, true})
    eq(dawn:info(), {name = "Dawn", res = "lore/dawn", score = 150, mtime = 5})`);
});

test("food is read whole, and FepChanged fires only for a change", async () => {
  const { server, tell, res, lua, run } = await withSheet();
  await tell(FOOD, "ftrig", res("fev/will"));
  lua(`food = s:char():food() hafen.event():on("FepChanged", note)`);
  server.tell(FOOD, "glut", float32(1.5), float32(0), float32(0.5), "Full", BLACK, BLACK);
  await tell(FOOD, "food", 20, res("fev/will"), float32(2.5));
  lua(`eq(taken(), {{food, s}}) local fep, hunger = food:fep(), food:hunger() local entry = fep:entry():find("Will")
    eq({fep:cap(), fep:total(), entry:res(), entry:name(), entry:amount()}, {20, 2.5, "fev/will", "Will +1", 2.5})
    eq({fep:info(), hunger:info()}, {food:info().fep, food:info().hunger})
    eq({hunger:level(), hunger:label(), hunger:efficacy(), hunger:exists(), fep:exists()}, {1.5, "Full", 0.5, true, true})
    eq(food:info(), {fep = {cap = 20, total = 2.5, entries = {entry:info()}}, hunger = {level = 1.5, label = "Full", efficacy = 0.5}})`);
  server.tell(FOOD, "food", 30);
  await tell(FOOD, "food", 20, res("fev/will"), float32(2.5));
  lua("eq(taken(), {})");
  await tell(FOOD, "const", res("food/meat"), float32(0.5));
  lua(`eq(food:satiation():find("Meat"):amount(), 0.5)`);
  server.destroy(SHEET);
  await run();
  expect(lua("return {food:exists(), food:info()}")).toEqual([false]);
});

test("study slots resolve, sum up, and still read once they are gone", async () => {
  const { server, tell, res, lua, run } = await withSheet();
  lua(`study = s:study() hafen.event():on("StudyChanged", function(slots, session) eq(session, s) note(#slots) end)`);
  server.create(30, "item", STUDY, [at(0, 0)], res("item/cone"));
  server.create(31, "item", 3, [at(0, 0)], 999);
  await run(200);
  lua(`eq({s:ui():node(30):item():ready(), s:ui():node(31):item():ready()}, {true, false})`);
  lua(`slot = study:curiosity():find("Cone") eq(taken()[1], 1) eq(slot:lp(), nil)`);
  await tell(30, "tt", [res("ui/tt/curio"), 100, 3, 5, 60]);
  await tell(30, "meter", 50);
  lua(`eq(taken(), {1}) local sum = study:summary()
    eq({slot:res(), slot:lp(), slot:attention(), slot:cost(), slot:time(), slot:progress()}, {"item/cone", 100, 3, 5, 60, 0.5})
    eq({slot:info().name, slot:info().progress}, {"Cone", 0.5})
    eq({sum:lp(), sum:attention(), sum:cost(), sum:exists(), sum:info()}, {100, 3, 5, true, {lp = 100, attention = 3, cost = 5}})
    eq({slot:widget():parent():role(), slot:exists(), sum}, {"inventory", true, study:summary()})`);
  server.destroy(30);
  await run();
  expect(lua("return {taken(), slot:exists(), slot:name(), slot:info().lp}")).toEqual([[0], false, "Cone", 100]);
});

test("quests keep their identity as they end, and only the selected one has conditions", async () => {
  const { server, tell, res, lua, run, sent } = await withSheet({ permissions: ["widget.send"] });
  lua(`quests = s:quest() for _, key in ipairs{"QuestAdded", "QuestCompleted", "QuestFailed"} do
    hafen.event():on(key, function(quest) note(key .. quest:id()) end) end`);
  const walk = res("quest/walk");
  await tell(QUESTS, "quests", 1, walk, 0, 5, 2, walk, 3, 9, "Eel", 3, walk, 1, 20);
  lua(`quest = quests:get(1) eq(taken(), {"QuestAdded2", "QuestAdded1"})
    eq({quests:list(), quests:find("Eel"):status(), quests:get(9)}, {{quests:get(2), quest, quests:get(3)}, "disabled"})
    eq(quest:info(), {id = 1, title = "Walk", res = "quest/walk", status = "pending", mtime = 5})
    eq(quest:res(), "quest/walk")
    eq({quest:conditions():count(), quests:selected()}, {0}) quest:select()`);
  expect(sent()).toEqual([[QUESTS, "qsel", 1]]);
  server.create(30, "quest", QUESTS, ["quest"], 1, walk);
  await tell(30, "conds", "Go", 0, "1/3");
  lua(`condition = quest:conditions():find("Go") eq({quests:selected(), condition:quest()}, {quest, quest})
    eq({condition:description(), condition:tooltip(), condition:info()}, {"Go", "1/3", {desc = "Go", status = "pending", text = "1/3"}})`);
  server.tell(30, "conds", "Go", 1, null);
  await tell(QUESTS, "quests", 1, walk, 1, 30, 2, walk, 2, 31);
  lua(
    `eq({taken(), quest:status(), quest:modified(), condition:status()}, {{"QuestFailed2", "QuestCompleted1"}, "done", 30, "done"})`,
  );
  server.destroy(30);
  server.tell(QUESTS, "quests", 1, -1);
  await run();
  lua("eq({taken(), quest:exists(), condition:exists(), quest:title(), condition:status()}, {{}, false, false})");
});

test("wounds form a tree, and WoundChanged gives the whole list", async () => {
  const { tell, res, lua } = await withSheet();
  await tell(WOUNDS, "wounds", [1, res("wound/cut"), 12, null], [2, res("wound/abscess"), "bad", 1]);
  lua(`wounds = s:wound() cut, abscess = wounds:get(1), wounds:find("Absc") hafen.event():on("WoundChanged", note)
    eq({wounds:list(), wounds:roots():list(), cut:children():list(), abscess:parent()}, {{cut, abscess}, {cut}, {abscess}, cut})
    eq({cut:id(), cut:severity(), cut:label(), cut:depth(), abscess:depth(), abscess:severity()}, {1, 12, "12", 0, 1})
    eq({cut:name(), cut:res()}, {"Cut", "wound/cut"})
    eq(abscess:info(), {id = 2, name = "Abscess", res = "wound/abscess", severity = "bad", parentid = 1, level = 1})`);
  await tell(WOUNDS, "wounds", [1, res("wound/cut"), 12, null]);
  await tell(WOUNDS, "wounds", [1, res("wound/cut"), 13, null]);
  await tell(WOUNDS, "wounds", [1, null]);
  lua("eq(taken(), {{{cut, abscess}, s}, {{abscess}, s}})");
  expect(lua("return {cut:exists(), abscess:depth(), abscess:parent()}")).toEqual([false, 0]);
});
