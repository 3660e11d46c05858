import { describe, expect, test } from "vitest";
import { Color, float32 } from "../../../src/protocol/values/index.ts";
import { Mod } from "../../../src/ui/index.ts";
import { ABILITIES, CREDOS, FOOD, LORE, QUESTS, SHEET, SKILLS, STUDY, WOUNDS } from "../../support/sheet.ts";
import { at } from "../../support/stage.ts";
import { withSheet } from "./support.ts";

const BLACK = new Color(0, 0, 0, 255);

describe("the window", () => {
  test("starts hidden and unbuilt, opens on its key, and only hides when closed", async () => {
    const { tree, screen, run, shown, sent, problems } = await withSheet();
    expect([tree.byServerId(SHEET).visible, tree.locate("@Attr").all()]).toEqual([false, []]);
    screen.keyDown({ key: "t", code: "KeyT", mods: Mod.ctrl });
    await run();
    expect([shown("@Attr").length, tree.locate("@SAttr").all().length]).toEqual([9, 0]);
    screen.keyDown({ key: "Escape", mods: 0 });
    expect([tree.byServerId(SHEET).visible, sent(), problems()]).toEqual([false, [], []]);
  });

  test("takes tabs by name or by the old point, and of two of a kind shows the newer", async () => {
    const { server, tree, run, open, problems } = await withSheet();
    server.create(30, "wounds", SHEET, [at(47, 47)]);
    server.create(31, "lbl", SHEET, [at(5, 6)], "loose");
    await run();
    await open("Wounds");
    expect([WOUNDS, 30, 31].map((id) => tree.byServerId(id).showing)).toEqual([false, true, true]);
    server.destroy(30);
    await run();
    expect([tree.byServerId(WOUNDS).showing, problems()]).toEqual([true, []]);
  });

  test("the key works the newer of two sheets, and does nothing with none", async () => {
    const { server, tree, run, press, problems } = await withSheet();
    server.create(30, "chr", 1, ["chr"]);
    await run();
    await press("button[text=Character]");
    expect([SHEET, 30].map((id) => tree.byServerId(id).visible)).toEqual([false, true]);
    for (const id of [30, SHEET]) server.destroy(id);
    await run();
    await press("button[text=Character]");
    expect([tree.locate("@CharWnd").all(), problems()]).toEqual([[], []]);
  });

  test("what an old server sends to the sheet in place of its tabs is listed, and costs nothing else", async () => {
    const { server, tree, tell, res, open, texts, problems } = await withSheet();
    server.create(30, "inv", SHEET, ["study"], at(4, 4));
    server.create(31, "quest", SHEET, ["quest"], 1, res("quest/old"));
    server.tell(SHEET, "food", float32(10));
    await tell(SHEET, "attr", "str", 3, 3);
    await open("Attributes");
    expect(texts("@Attr")[0]).toBe("Strength 3");
    expect([30, 31].map((id) => [tree.byServerId(id).attached, tree.byServerId(id).showing])).toEqual([
      [true, false],
      [true, false],
    ]);
    expect(problems().sort()).toEqual(["chr.food", "inv.placement", "quest.placement"]);
  });
});

describe("attributes and food", () => {
  test("an attribute shows its effective value, and its base and its reasons in its tooltip", async () => {
    const { tell, open, texts, tipOf } = await withSheet();
    await open("Attributes");
    await tell(SHEET, "attr", "str", 10, 1214, ["From a ring"], "agi", 8, 8, "hp", 1, 1);
    expect(texts("@Attr").slice(0, 3)).toEqual(["Strength 1,214", "Agility 8", "Intelligence –"]);
    expect(await tipOf("@Attr[text^=Strength]")).toBe("Strength\nFrom a ring\nBase: 10");
    expect(await tipOf("@Attr[text^=Agility]")).toContain("Base: 8");
  });

  test("the meters show the food events in their order, and the hunger", async () => {
    const { tell, res, open, texts, tipOf } = await withSheet();
    await open("Attributes");
    await tell(FOOD, "food", float32(20), res("fev/strength"), float32(2.5), res("fev/will"), 4);
    await tell(FOOD, "glut", float32(1.25), float32(0), float32(0.9), "$b{Full}", BLACK, BLACK);
    expect([...texts("@FoodMeter"), ...texts("@GlutMeter")]).toEqual(["6.5 / 20", "$b{Full} · 90%"]);
    expect(await tipOf("@FoodMeter")).toMatch(/^Will \+1: 4.*Strength \+1: 2.5.*Total: 6.5 \/ 20$/s);
    expect(await tipOf("@GlutMeter")).toMatch(/^\$b\{Full\}: 1,250‰.*Food efficacy: 90%/s);
  });

  test("a gain is announced with the sheet closed, and lights its attribute while it is open", async () => {
    const { tell, res, open, the, run, texts } = await withSheet();
    await tell(FOOD, "ftrig", res("fev/will"));
    expect(texts("label")).toContain("You gained Will +1");
    await open("Attributes");
    await tell(FOOD, "lvl", "wil");
    const glows = () => ["Will", "Psyche"].map((name) => the(`@Attr[text^=${name}]`).flash.level > 0);
    expect(glows()).toEqual([true, false]);
    await run(2000);
    expect(glows()).toEqual([false, false]);
  });

  test("satiations are listed worst first, told apart by their data, and end at a factor of one", async () => {
    const { tell, res, open, rows } = await withSheet();
    await open("Attributes");
    const [meat, fruit] = [res("food/meat"), res("food/fruit")];
    await tell(FOOD, "const", meat, float32(0.75), fruit, float32(0.25), meat, Uint8Array.of(1), float32(0.5));
    expect(rows("@BAttrWnd")).toEqual(["Fruit 75%", "Meat 50%", "Meat 25%"]);
    await tell(FOOD, "const", meat, float32(1), fruit, float32(0.875));
    expect(rows("@BAttrWnd")).toEqual(["Meat 50%", "Fruit 13%"]);
  });
});

test("pointing at a food lights the satiations that it counts as", async () => {
  const { server, tell, res, open, tipOf, the, tree } = await withSheet();
  await open("Attributes");
  server.create(30, "item", 3, [at(0, 0)], res("item/pie"));
  server.tell(30, "tt", [res("ui/tt/food"), float32(1), float32(0), [], [], [0b10]]);
  await tell(FOOD, "const", res("food/meat"), float32(0.5), res("food/bread"), float32(0.25));
  const isLit = (name) => {
    const fills = [];
    the(`@IconText[text=${name}]`).signal("underlay", { fill: (...args) => fills.push(args) });
    return fills.length > 0;
  };
  await tipOf(tree.byServerId(30));
  expect(["Meat", "Bread"].map(isLit)).toEqual([false, true]);
  await tipOf("@FoodMeter");
  expect(isLit("Bread")).toBe(false);
});

describe("abilities and study", () => {
  const figures = (texts, within) => texts(`${within} label`).filter((text) => /^[\d,/]+$/.test(text));

  test("planned levels cost a hundred times each, and Buy asks for the new bases", async () => {
    const { server, tell, open, press, texts, sent, the, screen, pointOf } = await withSheet();
    server.tell(SHEET, "exp", 5000);
    server.tell(SHEET, "enc", 70);
    await tell(SHEET, "attr", "melee", 4, 6, "lore", 1, 1);
    await open("Abilities");
    const cost = () => figures(texts, "@Frame");
    for (const button of ["More", "More", "More", "Less"]) await press(`@SAttr[text^=Melee] button[text=${button}]`);
    expect([the("@SAttr[text^=Melee]").text, cost()]).toEqual(["Melee Combat 8", ["70", "5,000", "1,100"]]);
    screen.wheel({ ...pointOf("@SAttr[text^=Lore]"), notches: -1, mods: Mod.shift });
    await press("button[text=Buy]");
    expect([sent(), cost()[2]]).toEqual([[[ABILITIES, "sattr", "melee", 6, "lore", 11]], "7,600"]);
    await tell(SHEET, "attr", "melee", 6, 8);
    expect([the("@SAttr[text^=Melee]").text, cost()[2]]).toEqual(["Melee Combat 8", "6,500"]);
    await press("button[text=Reset]");
    expect([cost()[2], the("button[text=Buy]").enabled]).toEqual(["0", false]);
  });

  test("the report sums the curiosities, and the window grows with their inventory", async () => {
    const { server, tell, res, open, texts, run, tree, the } = await withSheet();
    await open("Abilities");
    for (const id of [30, 31]) {
      server.create(id, "item", STUDY, [at(id - 30, 0)], res("item/cone"));
      server.tell(id, "tt", [res("ui/tt/curio"), 1000, 3, 5, 60]);
    }
    await tell(SHEET, "attr", "int", 10, 12);
    expect(figures(texts, "@StudyInfo")).toEqual(["6/12", "10", "2,000"]);
    server.destroy(30);
    await run();
    expect(figures(texts, "@StudyInfo")).toEqual(["3/12", "5", "1,000"]);
    const { w, h } = tree.byServerId(SHEET);
    await tell(STUDY, "sz", at(8, 8));
    expect([tree.byServerId(SHEET).w > w, tree.byServerId(SHEET).h > h]).toEqual([true, true]);
    expect(the("@StudyInfo").x).toBeGreaterThan(tree.byServerId(STUDY).x + tree.byServerId(STUDY).w);
  });
});

describe("skills, credos and lore", () => {
  async function onSkills() {
    const set = await withSheet();
    await set.open("Skills");
    const grid = () => set.the("@GridList");
    return {
      ...set,
      groups: () => grid().groups.map(({ title, items }) => [title, ...items.map(({ thing }) => thing.name)]),
      async chooseFirst(top = 40) {
        set.click({ x: grid().rootBox.x + 20, y: grid().rootBox.y + top });
        await set.run();
      },
    };
  }

  test("a skill on offer can be read and bought, and stays chosen once it is known", async () => {
    const { server, tell, res, groups, chooseFirst, texts, press, sent, the } = await onSkills();
    server.tell(SHEET, "exp", 100);
    server.tell(LORE, "csk", "a", res("skill/oral"), 0);
    await tell(SKILLS, "nsk", "b", res("skill/tools"), 400, "c", res("skill/fishing"), 1200);
    expect(groups()).toEqual([
      ["Available Skills", "Fishing", "Tools"],
      ["Known Skills", "Oral"],
    ]);
    await chooseFirst();
    expect(texts("@SkillWnd label")).toEqual(expect.arrayContaining(["About fishing.", "Cost: 1,200 / 100 LP"]));
    await press("@SkillWnd button[text=Buy]");
    expect(sent()).toEqual([[SKILLS, "buy", "c"]]);
    server.tell(SKILLS, "nsk");
    await tell(SKILLS, "csk", "c", res("skill/fishing"), 0);
    expect([the("@GridList").value.name, the("@SkillWnd button[text=Buy]").enabled]).toEqual(["c", false]);
  });

  test("a credo can be pursued, and then leads to its quest", async () => {
    const { server, tell, res, groups, chooseFirst, texts, press, sent, tree } = await onSkills();
    await press("button[text=Credos]");
    server.tell(CREDOS, "ccr", "f", res("credo/forager"));
    server.tell(CREDOS, "crcost", 10_000);
    await tell(CREDOS, "ncr", "h", res("credo/hunter"));
    await chooseFirst();
    expect(texts("@SkillWnd label")).toContain("Cost: 10,000 / 0 LP");
    await press("button[text=Pursue]");
    server.tell(CREDOS, "ncr");
    await tell(CREDOS, "pcr", "h", res("credo/hunter"), 1, 5, 2, 10, 77);
    expect(groups()).toEqual([
      ["Pursuing", "Hunter"],
      ["Credos Acquired", "Forager"],
    ]);
    expect(texts("@SkillWnd label")).toContain("Level 1/5, quest 2/10");
    await press("button[text=Show quest]");
    expect(sent()).toEqual([
      [CREDOS, "crpursue", "h"],
      [QUESTS, "qsel", 77],
    ]);
    expect(tree.byServerId(QUESTS).showing).toBe(true);
    await press("button[text=Skills]");
    await tell(CREDOS, "pcr");
    expect(groups()).toEqual([["Credos Acquired", "Forager"]]);
  });

  test("lore is listed with its points, even where its resource is missing", async () => {
    const { tell, res, chooseFirst, texts, press, the, problems } = await onSkills();
    await press("button[text=Lore]");
    await tell(LORE, "exps", res("missing"), 1, 0, res("lore/dawn"), 5, 1500);
    await chooseFirst(20);
    expect(texts("@SkillWnd label")).toEqual(expect.arrayContaining(["Dawn", "Experience points: 1,500"]));
    expect([the("@GridList").items.length, problems()]).toEqual([2, ["icon missing"]]);
  });

  test("new lore opens a window, which asks the server to close it", async () => {
    const { server, res, run, texts, press, sent, the } = await withSheet();
    server.create(30, "ui/expwnd:25", 1, ["misc", at(0, 0)], res("lore/dawn"), 200);
    await run(200);
    expect(texts("window[title=Dawn] label")).toEqual(["About dawn.", "Experience points gained: 200"]);
    expect(the("@ExpWnd").x).toBeGreaterThan(100);
    await press("button[text=Okay!]");
    expect(sent()).toEqual([[30, "close"]]);
  });
});

describe("wounds", () => {
  test("complications stand under their causes, and outlive them", async () => {
    const { tell, res, open, rows, the } = await withSheet();
    await open("Wounds");
    await tell(
      WOUNDS,
      "wounds",
      [3, res("wound/abscess"), null, 1, [res("ui/tt/unheard-of"), 7]],
      [1, res("wound/cut"), 12, null],
      [2, res("wound/bruise"), null, null],
    );
    expect(rows("@WoundWnd")).toEqual(["Bruise", "Cut 12", "Abscess 7"]);
    expect(the("@IconText[text=Abscess]").contents.indent).toBeGreaterThan(0);
    await tell(WOUNDS, "wounds", [1, null]);
    expect(rows("@WoundWnd")).toEqual(["Abscess 7", "Bruise"]);
    await tell(WOUNDS, "wounds", 2, null, null, 4, res("wound/burn"), "deep");
    await tell(WOUNDS, "wounds", [5, res("wound/x"), 1, 6], [6, res("wound/y"), 1, 5]);
    expect(rows("@WoundWnd")).toEqual(["Abscess 7", "Burn deep", "X 1", "Y 1"]);
  });

  test("a wound can be opened, closed, right-clicked and treated", async () => {
    const { server, tell, res, open, press, sent, texts, run } = await withSheet();
    await open("Wounds");
    await tell(WOUNDS, "wounds", [4, res("wound/cut"), 12, null, "It stings"]);
    await press("@IconText[text=Cut]");
    server.create(30, "wound", WOUNDS, ["wound"], 4);
    await run();
    expect(texts("@WoundBox *")).toEqual(expect.arrayContaining(["Cut", "Severity: 12", "It stings", "About cut."]));
    await press("@IconText[text=Cut]", 3, Mod.shift);
    await press("@WoundWnd @SListBox");
    server.create(31, "item", 1, ["hand", at(5, 5)], res("item/moss"));
    await run();
    await press("@IconText[text=Cut]", 3);
    expect(sent()).toEqual([
      [WOUNDS, "wsel", 4],
      [WOUNDS, "wclick", 4, 3, Mod.shift],
      [WOUNDS, "wsel", null],
      [WOUNDS, "wiact", 4, 0],
    ]);
    await tell(WOUNDS, "wounds", [4, null]);
    expect(texts("@WoundBox label")).toEqual(["This wound has healed."]);
  });
});
