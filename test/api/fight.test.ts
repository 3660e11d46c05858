import { expect, test } from "vitest";
import { withSheet } from "../hud/character/support.ts";
import { FIGHT, ROW, SCHOOLS } from "../support/sheet.ts";
import { at } from "../support/stage.ts";

async function withSchools(permissions = ["fight.*"]) {
  const set = await withSheet({ permissions });
  const jab = set.res("atk/jab");
  set.server.tell(SCHOOLS, "avail", jab, 3, set.res("atk/kick"), 1, -1);
  set.server.tell(SCHOOLS, "saved", 0b010, null, "Boars", null);
  await set.tell(SCHOOLS, "used", -1, jab, 2);
  set.lua("fight = s:fight()");
  async function begin() {
    set.server.tell(FIGHT, "new", 70, 2, 1, 4);
    set.server.tell(FIGHT, "new", 71, 0, 0, 0);
    set.server.tell(FIGHT, "cur", 70);
    set.server.create(ROW, "fsess", 1, ["fsess"], 10);
    await set.tell(ROW, "act", 1, jab);
    set.lua("boar, wolf, action = fight:opponent():get(70), fight:opponent():get(71), fight:action():get(2)");
  }
  return { ...set, jab, begin };
}

test("maneuvers, the deck and its points are read as the tab has them", async () => {
  const { lua } = await withSchools();
  const size = lua(`local jab, deck, sum = fight:maneuver():find("Jab"), fight:deck(), fight:summary()
    local card, gap = deck:get(2), deck:get(6)
    eq({jab:name(), card:name(), card:res()}, {"Jab", "Jab", "atk/jab"})
    eq({jab:res(), jab:dealable(), jab:used(), jab:exists(), jab:info().avail}, {"atk/jab", 3, 2, true, 3})
    eq({deck:find("atk/jab"), card:maneuver(), card:index(), card:wire(), card:used(), card:empty()}, {card, jab, 2, 1, 2, false})
    eq(card:info(), {key = "2", res = "atk/jab", name = "Jab", used = 2})
    eq({gap:key(), gap:empty(), gap:info(), gap:maneuver(), deck:get(0), deck:get(11)}, {"⇧1", true})
    eq({sum:maxActions(), sum:used(), sum:exists(), sum:info()}, {30, 2, true, {maxact = 30, used = 2}})
    return deck:count()`);
  expect(size).toBe(10);
});

test("a school is loaded and saved as the tab's buttons do it", async () => {
  const { lua, sent, jab, tell } = await withSchools();
  lua(`schools = fight:school() local first, boars = schools:get(1), schools:find("Boa")
    eq({schools:count(), schools:current(), first:empty(), boars:index(), boars:info(), schools:get(0)}, {3, first, true, 2, {name = "Boars"}})
    raises(function() first:load() end, "school:empty()")
    eq({boars:load(), first:save()}, {boars, first})`);
  expect(sent()).toEqual([
    [SCHOOLS, "load", 1],
    [SCHOOLS, "use", 1],
    [SCHOOLS, "save", 0, null, jab, 2, ...Array(8).fill(null)],
    [SCHOOLS, "use", 0],
  ]);
  await tell(SCHOOLS, "use", 1);
  lua(`eq(schools:current():name(), "Boars")`);
});

test("opponents, the row and the cooldowns are read while the fight lasts", async () => {
  const { server, lua, begin, jab, tell, run, res } = await withSchools();
  lua(`eq({fight:action():count(), fight:action():get(2):empty(), fight:cooldown(), fight:cooldownSeconds()}, {10, true})
    raises(function() fight:action():get(0) end, "action:wire()")`);
  await begin();
  lua(`eq({fight:opponent():list(), fight:opponent():current(), boar:gob():id(), fight:cooldown()}, {{boar, wolf}, boar, 70, 0})
    eq(boar:info(), {id = 70, ip = {mine = 1, theirs = 4}, give = {mine = false, theirs = true}})
    eq({boar:id(), boar:give(), action:name(), action:res()}, {70, {mine = false, theirs = true}, "Jab", "atk/jab"})
    eq({action:maneuver(), action:info()}, {fight:maneuver():find("Jab"), {res = "atk/jab", name = "Jab", cooldown = 0}})
    raises(function() fight:opponent():list("boar") end, "function")`);
  server.tell(FIGHT, "used", jab);
  server.tell(FIGHT, "ruse", 70, res("atk/gore"));
  server.tell(FIGHT, "atkc", 100);
  await tell(ROW, "acool", 1, 200);
  await run(3000);
  expect(
    lua("return {fight:last(), boar:last(), fight:cooldown(), fight:cooldownSeconds(), action:cooldown()}"),
  ).toEqual(["atk/jab", "atk/gore", expect.closeTo(0.48, 1), expect.closeTo(2.9, 0), expect.closeTo(0.74, 1)]);
  server.destroy(ROW);
  server.tell(FIGHT, "del", 70);
  await tell(FIGHT, "del", 71);
  lua("eq({boar:exists(), boar:info(), action:empty(), boar:ip(), fight:last()}, {false, {id = 70}, true})");
});

test("the writes send what a player's hand would, and refuse what it could not", async () => {
  const { lua, begin, sent, tell } = await withSchools();
  lua(`raises(function() fight:action():get(2):use() end, "no fight")`);
  await begin();
  lua(`eq(action:use(), action) action:use(1, s:world():position(11, 22))
    eq({fight:opponent():set(wolf), fight:pursue(boar), fight:give(boar, 3)}, {fight:opponent(), fight, fight})
    fight:opponent():set(70)
    raises(function() fight:action():get(1):use() end, "action:empty()")
    raises(function() action:use(8) end, "0 to 7")
    raises(function() fight:pursue(70) end, "an Opponent")
    raises(function() hafen.session():get("other"):fight():pursue(boar) end, "another character")`);
  expect(sent()).toEqual([
    [ROW, "use", 1, 1, 0],
    [ROW, "rel", 1],
    [ROW, "use", 1, 1, 1, at(1024, 2048)],
    [ROW, "rel", 1],
    [FIGHT, "bump", 71],
    [FIGHT, "prs", 70],
    [FIGHT, "give", 70, 3],
    [FIGHT, "bump", 70],
  ]);
  await tell(FIGHT, "del", 71);
  lua(`raises(function() fight:give(wolf) end, "opponent:exists()")`);
});

test("each write needs its own key", async () => {
  const { lua, begin, sent } = await withSchools([]);
  await begin();
  lua(`local school = fight:school():get(2)
    for key, write in pairs{use = function() action:use() end, set = function() fight:opponent():set(wolf) end,
      pursue = function() fight:pursue(boar) end, give = function() fight:give(boar) end,
      load = function() school:load() end, save = function() school:save() end} do raises(write, '"fight.' .. key) end`);
  expect(sent()).toEqual([]);
});

test("a script's writes finish when the server has answered", async () => {
  const { client, begin, tell, jab, run } = await withSchools();
  await begin();
  const fight = client.session().current().fight();
  const wolf = fight.opponent().get(71);
  const steps = [
    [() => fight.action().get(2).use(), [FIGHT, "used", jab]],
    [() => fight.opponent().set(wolf), [FIGHT, "cur", 71]],
    [() => fight.give(wolf), [FIGHT, "upd", 71, 1, 0, 0]],
    [() => fight.school().get(2).load(), [SCHOOLS, "use", 1]],
  ];
  for (const [write, answer] of steps) {
    let done = false;
    write().then(() => {
      done = true;
    });
    await run();
    expect(done).toBe(false);
    await tell(...answer);
    expect(done).toBe(true);
  }
});

test("the fight's events come once a frame, in their order", async () => {
  const { server, lua, begin, tell, jab } = await withSchools();
  lua(`for _, key in ipairs{"CombatActionChanged", "OpponentSelected", "OpponentChanged", "OpponentRemoved", "OpponentAdded"} do
      hafen.event():on(key, function(subject, session) eq(session, s) note(key .. " " .. tostring(subject)) end) end
    hafen.event():on("ManeuverUsed", function(res, by, session) eq(session, s) note(res .. " " .. tostring(by)) end)`);
  await begin();
  expect(lua("return taken()")).toEqual([
    "OpponentAdded Opponent(71)",
    "OpponentAdded Opponent(70)",
    "OpponentSelected Opponent(70)",
    "CombatActionChanged CombatAction(2)",
  ]);
  server.tell(FIGHT, "cur", 71);
  server.tell(FIGHT, "upd", 71, 0, 5, 0);
  server.tell(FIGHT, "ruse", 70, jab);
  server.tell(FIGHT, "del", 70);
  server.tell(FIGHT, "used", jab);
  server.tell(FIGHT, "used", jab);
  server.tell(FIGHT, "used", 999);
  await tell(ROW, "acool", 1, 10);
  expect(lua("return taken()")).toEqual([
    "atk/jab Opponent(70)",
    "atk/jab nil",
    "atk/jab nil",
    "OpponentRemoved Opponent(70)",
    "OpponentChanged Opponent(71)",
    "OpponentSelected Opponent(71)",
  ]);
  server.bind(999, "atk/late");
  server.tell(FIGHT, "upd", 71, 0, 6, 0);
  await tell(FIGHT, "upd", 71, 0, 5, 0);
  expect(lua("return taken()")).toEqual(["atk/late nil"]);
  await server.close();
  await tell(FIGHT, "cur", 0);
  expect(lua("return taken()")).toEqual([]);
});

test("openings are told with their holder, and the character's own go and come with a fight", async () => {
  const { server, lua, begin, tell, res } = await withSchools();
  await begin();
  server.create(30, "buff", FIGHT, ["buff", null], res("atk/dizzy"));
  server.create(31, "buff", FIGHT, ["buff", 70], res("atk/reeling"));
  await tell(30, "tt");
  lua(`mine, theirs = fight:opening():find("Dizzy"), boar:opening():find("atk/")
    eq({theirs:opponent(), theirs:widget():type(), wolf:opening():count(), s:buff():count(), mine:opponent()}, {boar, "Buff", 0, 0})
    eq(theirs:res(), "atk/reeling")
    for _, key in ipairs{"Added", "Changed", "Removed"} do
      hafen.event():on("Opening" .. key, function(opening, on) note(key, opening, on) end) end`);
  await tell(31, "tt", [res("ui/tt/ameter"), 25]);
  lua(`eq({taken(), theirs:amount()}, {{{"Changed", theirs, boar}}, 0.25})`);
  server.destroy(ROW);
  server.tell(FIGHT, "del", 70);
  await tell(FIGHT, "del", 71);
  lua(`eq(taken(), {{"Removed", mine}, {"Removed", theirs, boar}})
    eq({mine:exists(), theirs:amount(), fight:opening():count(), theirs:opponent()}, {false, 0.25, 0})`);
  await begin();
  expect(lua(`eq(taken(), {{"Added", mine}}) return boar:opening():count()`)).toBe(0);
});
