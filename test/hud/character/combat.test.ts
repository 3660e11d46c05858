import { describe, expect, test } from "vitest";
import { Mod } from "../../../src/ui/index.ts";
import { FIGHT, ROW, SCHOOLS } from "../../support/sheet.ts";
import { at } from "../../support/stage.ts";
import { withSheet } from "./support.ts";

describe("combat schools", () => {
  async function onSchools() {
    const set = await withSheet();
    const [jab, kick, dodge] = ["jab", "kick", "dodge"].map((name) => set.res(`atk/${name}`));
    set.server.tell(SCHOOLS, "avail", jab, 3, kick, 1, dodge, 2, -1);
    set.server.tell(SCHOOLS, "saved", 0b011, "Boars", null, null);
    await set.tell(SCHOOLS, "used", -1, kick, 1, -1, -1, -1, -1, -1, -1, -1, -1);
    await set.open("Combat");
    const slot = (index) => set.shown("@FightWnd @MoveSlot")[index];
    const deck = () => [0, 1, 2].map((index) => slot(index).text ?? "-").join(" ");
    return { ...set, jab, kick, dodge, slot, deck, spent: () => set.the("label[text^=Used]").text };
  }

  test("points are dealt by click, up to what is known, into the first free place", async () => {
    const { rows, deck, press, spent, tell, slot, sent, screen, pointOf, run } = await onSchools();
    expect([rows("@FightWnd"), deck()]).toEqual([["Dodge 0/2", "Jab 0/3", "Kick 1/1"], "- Kick -"]);
    for (let count = 0; count < 3; count++) await press("@IconText[text=Dodge] button[text=More]");
    screen.wheel({ ...pointOf("@IconText[text=Jab]"), notches: -1, mods: Mod.shift });
    await run();
    expect([deck(), spent()]).toEqual(["Dodge Kick Jab", "Used: 4/30"]);
    await press("@IconText[text=Kick] button[text=Less]");
    await press(slot(0), 3);
    await tell(SCHOOLS, "max", 12);
    expect([deck(), spent(), sent()]).toEqual(["- - Jab", "Used: 1/12", []]);
  });

  test("a drag deals a maneuver, swaps two, or pushes one out", async () => {
    const { drag, slot, deck } = await onSchools();
    await drag("@IconText[text=Jab]", slot(0));
    expect(deck()).toBe("Jab Kick -");
    await drag(slot(0), slot(1));
    expect(deck()).toBe("Kick Jab -");
    await drag("@IconText[text=Dodge]", slot(0));
    expect(deck()).toBe("Dodge Jab -");
  });

  test("a maneuver shows what the server says of it, and takes the item in hand", async () => {
    const { server, tell, kick, slot, press, texts, res, run, sent } = await onSchools();
    await press(slot(1));
    await tell(SCHOOLS, "tt", kick, ["Weight: 80%"]);
    expect(texts("@FightWnd @Scrollport *")).toEqual(expect.arrayContaining(["Kick", "Weight: 80%", "About kick."]));
    server.create(30, "item", 1, ["hand", at(5, 5)], res("item/scroll"));
    await run();
    await press("@IconText[text=Kick]", 3, Mod.shift);
    expect(sent()).toEqual([[SCHOOLS, "itemact", kick, Mod.shift]]);
  });

  test("schools are loaded, renamed and saved", async () => {
    const { texts, press, sent, kick, type, tell, the, screen, run } = await onSchools();
    const deck = [null, kick, 1, ...Array(8).fill(null)];
    expect(texts("@FightWnd @TextItem")).toEqual(["Boars", "Saved school 2", "Unused save"]);
    await press("@TextItem[text=Unused save]");
    expect(the("button[text=Load]").enabled).toBe(false);
    await press("button[text=Save]");
    await tell(SCHOOLS, "use", 1);
    await press("button[text=Load]");
    expect(sent()).toEqual([
      [SCHOOLS, "save", 2, ...deck],
      [SCHOOLS, "use", 2],
      [SCHOOLS, "load", 1],
      [SCHOOLS, "use", 1],
    ]);
    await press("button[text=Rename]");
    type("Bears\n");
    await press("button[text=Rename]");
    type("Bats");
    screen.keyDown({ key: "Escape", mods: 0 });
    await run();
    await press("button[text=Save]");
    expect(sent()[0]).toEqual([SCHOOLS, "save", 1, "Bears", ...deck]);
  });
});

describe("a fight", () => {
  const [BOAR, WOLF] = [70, 0x8000_0001 | 0];

  async function inFight() {
    const set = await withSheet();
    const { server, res } = set;
    server.tell(FIGHT, "new", BOAR, 0, 1, 2);
    server.tell(FIGHT, "new", WOLF, 2, 0, 7);
    server.create(ROW, "fsess", 1, ["fsess"], 10);
    server.tell(ROW, "act", 0, res("atk/jab"));
    server.tell(ROW, "act", 5, res("atk/kick"));
    await set.tell(FIGHT, "cur", BOAR);
    const cards = () => set.shown("@Relbox").sort((a, b) => a.y - b.y);
    return {
      ...set,
      cards,
      standings: () => cards().map((card) => card.children.find(({ type }) => type === "Label").text),
      part: (card, type) => cards()[card].children.find((child) => child.type === type),
      slot: (index) => set.shown("fight.action @MoveSlot")[index],
      marks: (within) => set.shown(`${within} @BuffMark`).map(({ resourceName }) => resourceName),
    };
  }

  test("opponents are listed with the target first, and follow the server", async () => {
    const { standings, tell, texts, part, problems } = await inFight();
    const initiative = () => [...texts("fight.ip.mine label"), ...texts("fight.ip.theirs label")];
    expect([standings(), initiative()]).toEqual([
      ["1 : 2", "0 : 7"],
      ["IP: 1", "IP: 2"],
    ]);
    expect(part(1, "GiveButton").text).toBe("They have offered peace");
    await tell(FIGHT, "upd", WOLF, 1, 3, 4);
    await tell(FIGHT, "cur", WOLF);
    expect([standings(), part(0, "GiveButton").text]).toEqual([["3 : 4", "1 : 2"], "You have offered peace"]);
    await tell(FIGHT, "cur", 5);
    await tell(FIGHT, "del", BOAR);
    await tell(FIGHT, "del", BOAR);
    expect([standings(), initiative(), problems()]).toEqual([["3 : 4"], ["", ""], ["frv.del"]]);
  });

  test("a card sends clicks, offers of peace, pursuit and a change of target", async () => {
    const { press, part, sent, cards, click } = await inFight();
    await press(part(1, "Avaview"), 3);
    await press(part(1, "GiveButton"));
    await press(part(0, "Button"));
    click({ x: cards()[1].rootBox.x + 20, y: cards()[1].rootBox.y + 50 });
    expect(sent()).toEqual([
      [FIGHT, "click", WOLF, 3],
      [FIGHT, "give", WOLF, 1],
      [FIGHT, "prs", BOAR],
      [FIGHT, "bump", WOLF],
    ]);
  });

  test("of a crowd, five cards show, and the wheel brings the others", async () => {
    const { server, run, standings, texts, screen, pointOf, cards } = await inFight();
    for (let id = 1; id <= 6; id++) server.tell(FIGHT, "new", id, 0, 10 + id, 0);
    await run();
    screen.wheel({ ...pointOf(cards()[0]), notches: 1, mods: 0 });
    expect(standings()).toEqual(["1 : 2", "15 : 0", "14 : 0", "13 : 0", "12 : 0"]);
    expect(texts("@Fightview label")).toContain("and 3 more");
  });

  test("buffs show on the side that they were placed on, and go with their fight", async () => {
    const { server, res, tell, marks, tipOf, problems } = await inFight();
    server.create(30, "buff", FIGHT, ["buff", null], res("atk/dizzy"));
    server.create(31, "buff", FIGHT, ["buff", BOAR], res("atk/reeling"));
    server.create(32, "buff", FIGHT, ["relbuff", WOLF], res("atk/hated"));
    server.create(33, "buff", FIGHT, ["buff", 5], res("atk/stray"));
    await tell(30, "tt", [res("ui/tt/ameter"), 40]);
    expect(["fight.opening.mine", "fight.opening.theirs", "@Fightview"].map(marks)).toEqual([
      ["atk/dizzy"],
      ["atk/reeling"],
      ["atk/reeling", "atk/hated"],
    ]);
    expect(await tipOf("fight.opening.mine @BuffMark")).toContain("Dizzy (40%)");
    server.destroy(30);
    server.tell(FIGHT, "del", BOAR);
    server.tell(FIGHT, "new", BOAR, 0, 0, 0);
    await tell(FIGHT, "cur", BOAR);
    expect([marks("@Fightsess"), problems()]).toEqual([[], ["buff.placement"]]);
  });

  test("last moves, readied moves and cooldowns show, and the cooldowns run out", async () => {
    const { server, res, tell, texts, slot, run, the, shown, problems } = await inFight();
    server.tell(FIGHT, "used", res("atk/jab"));
    server.tell(FIGHT, "ruse", BOAR, res("atk/gore"));
    server.tell(FIGHT, "blk", res("atk/parry"));
    server.tell(FIGHT, "atk", res("atk/chop"), -1);
    server.tell(FIGHT, "atkc", 50);
    server.tell(ROW, "acool", 0, 100);
    server.tell(ROW, "used");
    await tell(ROW, "use", 5, 0);
    const dial = () => Number(the("fight.cooldown").children[0].text);
    expect([...texts("fight.last.mine *"), ...texts("fight.last.theirs *")]).toEqual(["Jab", "Gore"]);
    expect(shown("@Fightsess @Img").map(({ thing }) => thing.name)).toEqual(["Parry", "Chop"]);
    expect([0, 1, 5].map((index) => slot(index).shown.frame !== undefined)).toEqual([true, false, true]);
    expect([dial(), slot(0).shown.waiting]).toEqual([expect.closeTo(2.9, 0), expect.closeTo(1, 1)]);
    await run(3000);
    expect([dial(), slot(0).shown.waiting]).toEqual([0, expect.closeTo(0.48, 1)]);
    server.tell(FIGHT, "used", null);
    server.tell(ROW, "act", 10, res("atk/jab"));
    await tell(ROW, "act", 0);
    expect([texts("fight.last.mine *"), slot(0).text, problems()]).toEqual([[], undefined, ["fsess.act"]]);
  });

  test("a move is held for as long as its key or the mouse button is, and the action bar hears nothing", async () => {
    const { screen, sent, press, slot, run, tree } = await inFight();
    const one = (mods) => ({ key: mods ? "!" : "1", code: "Digit1", mods });
    for (const repeat of [0, 0, 0]) screen.keyDown(one(repeat));
    await run();
    expect(sent()).toEqual([[ROW, "use", 0, 1, 0]]);
    screen.keyUp(one(0));
    screen.keyDown(one(Mod.shift));
    screen.keyUp(one(0));
    await press(slot(0));
    screen.keyDown(one(0));
    tree.toolkit.keys.releaseAll();
    await run();
    const tap = (index, mods) => [
      [ROW, "use", index, 1, mods],
      [ROW, "rel", index],
    ];
    expect(sent()).toEqual([[ROW, "rel", 0], ...tap(5, Mod.shift), ...tap(0, 0), ...tap(0, 0)]);
  });

  test("the key for targets goes round them either way", async () => {
    const { screen, sent, tell } = await inFight();
    await tell(FIGHT, "new", 5, 0, 0, 0);
    await tell(FIGHT, "cur", BOAR);
    screen.keyDown({ key: "Tab", mods: Mod.ctrl });
    await tell(FIGHT, "cur", 5);
    screen.keyDown({ key: "Tab", mods: Mod.ctrl | Mod.shift });
    expect(sent()).toEqual([
      [FIGHT, "bump", 5],
      [FIGHT, "bump", BOAR],
    ]);
  });

  test("an addon can hold a region, which ends with the fight", async () => {
    const { lua, run, the, server, shown, screen } = await inFight();
    lua(`s:ui():match("fight.cooldown"):position(40, 50)`);
    screen.resize({ w: 1200, h: 900 }, 1);
    screen.resize({ w: 1024, h: 768 }, 1);
    await run();
    expect(the("fight.cooldown").rootBox).toMatchObject({ x: 40, y: 50 });
    server.destroy(ROW);
    await run();
    expect(shown("fight.cooldown")).toEqual([]);
  });

  test("a peace button of its own shows its state and sends its clicks", async () => {
    const { server, tell, the, press, sent } = await withSheet();
    server.create(30, "give", 0, [at(400, 300)], 0);
    await tell(30, "ch", 3);
    await press("@GiveButton", 3);
    expect([the("@GiveButton").text, sent()]).toEqual(["Both have offered peace", [[30, "click", 3]]]);
  });
});
