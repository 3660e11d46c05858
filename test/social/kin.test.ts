import { describe, expect, test } from "vitest";
import { KinModel } from "../../src/game/models/social/kin.ts";
import { PartyModel } from "../../src/game/models/social/party.ts";
import { Color, encodeList } from "../../src/protocol/values/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { at } from "../support/stage.ts";
import { inGame } from "./support.ts";

/** The kin are 5: Ulf is online, Astrid offline, and Bjorn only remembered. */
async function withKin({ open = true } = {}) {
  const game = await inGame();
  const { server, run, find, press, type, key } = game;
  server.create(5, "buddy", 1, ["buddy"]);
  server.tell(5, "add", 1, "Ulf", 1, 2, 1, encodeList(["theirs", 4, "note", "Owes me"]));
  server.tell(5, "add", 2, "Astrid", 0, 5, 0);
  server.tell(5, "add", 3, "Bjorn", -1, 0, 1);
  await run();
  if (open) key("b", Mod.ctrl);
  return {
    ...game,
    namesIn: (list) => find(list).rows.map(({ item }) => find(list).textOf(item)),
    enter(entry, text) {
      press(entry);
      entry.select();
      type(`${text}\n`);
    },
    swatch(selector, group) {
      const { x, y } = find(selector).rootBox;
      game.click({ x: x + 20 * group + 10, y: y + 10 });
    },
  };
}

describe("the kin window", () => {
  test("is empty until it is opened, as the server's `sel` does", async () => {
    const { find, tell, sent } = await withKin({ open: false });
    expect(find("@Zergwnd @PTab @BuddyWnd").children).toEqual([]);
    await tell(5, "sel", 2);
    expect([find("@BuddyList").showing, sent()]).toEqual([true, [[5, "ch", 2]]]);
  });

  test("lists the kin in the chosen order, and follows the server", async () => {
    const { namesIn, press, server, tell, find, preferences } = await withKin();
    expect(namesIn("@BuddyList")).toEqual(["Ulf", "Astrid", "Bjorn"]);
    press("@RadioButton[text=Group]");
    expect([namesIn("@BuddyList"), preferences.get("kin/order")]).toEqual([["Bjorn", "Ulf", "Astrid"], "Group"]);
    press("@RadioButton[text=Name]");
    server.tell(5, "upd", 1, "Arne", 1, 2, 1);
    server.tell(5, "rm", 3);
    await tell(5, "chst", 2, 1);
    expect(namesIn("@BuddyList")).toEqual(["Arne", "Astrid"]);
    expect(find("@Log @Textlog").text).toBe("Astrid is now online.");
  });

  test("offers what suits each one", async () => {
    const { press, find, sent, key } = await withKin();
    const offered = (name) => {
      press(`@BuddyList *[text=${name}]`, 3);
      const labels = find("@SListMenu").items.map(({ label }) => label);
      key("Escape");
      return labels;
    };
    expect(["Astrid", "Bjorn"].map(offered)).toEqual([
      ["Chat", "End kinship"],
      ["Describe", "Forget"],
    ]);
    for (const label of offered("Ulf")) {
      press("@BuddyList *[text=Ulf]", 3);
      press(`@SListMenu *[text=${label}]`);
    }
    expect(sent()).toEqual(["chat", "inv", "desc", "rm"].map((name) => [5, name, 1]));
  });

  test("shows the one who is selected, and changes their name, group and note", async () => {
    const { press, server, tell, find, sent, textsOf, enter, swatch, tree, session } = await withKin();
    press("@BuddyList *[text=Ulf]");
    server.tell(5, "i-set", 1);
    server.tell(5, "chst", 1, 0);
    server.tell(5, "i-ava", [9, [], []], []);
    await tell(5, "i-atime", 7300);
    expect(textsOf(find("@BuddyInfo")).slice(0, 3)).toEqual(["Ulf", "Owes me", "Last seen 2 hours ago"]);
    expect(session.game.models.newest(KinModel).details.figure.base).toBe(9);
    const [name, note] = tree.locate("@BuddyInfo textentry").all();
    enter(name, "Wolf");
    swatch("@BuddyInfo @GroupSelector", 6);
    enter(note, "Paid");
    expect(sent()).toEqual([
      [5, "ch", 1],
      [5, "nick", 1, "Wolf"],
      [5, "grp", 1, 6],
      [5, "notes", 1, encodeList(["theirs", 4, "note", "Paid"])],
    ]);
    await tell(5, "i-set", null);
    expect(find("@BuddyInfo")).toBeUndefined();
  });

  test("sets the presentation name and the hearth secret, and adds kin by theirs", async () => {
    const { server, tell, tree, enter, press, sent } = await withKin();
    server.tell(5, "pname", "Sigrid");
    await tell(5, "pwd", "ravens");
    const [name, secret, other] = tree.locate("@BuddyWnd textentry").all();
    expect([name.value, secret.value]).toEqual(["Sigrid", "ravens"]);
    enter(name, "Siggy");
    enter(secret, "wolves");
    press("button[text=Random]");
    press("button[text=Clear]");
    enter(other, "bears");
    expect(sent()).toEqual([
      [5, "pname", "Siggy"],
      [5, "pwd", "wolves"],
      [5, "pwd", expect.stringMatching(/^\w{8}$/)],
      [5, "pwd", ""],
      [5, "bypwd", "bears"],
    ]);
    expect([secret.value, other.value]).toEqual(["", ""]);
  });

  test("someone whose notes cannot be read is still listed", async () => {
    const { tell, namesIn, problems } = await withKin();
    await tell(5, "add", 4, "Gro", 1, 0, 1, Uint8Array.of(99));
    expect([namesIn("@BuddyList")[0], problems()]).toEqual(["Gro", ["buddy.notes"]]);
  });
});

test("`grp` sends the group that is clicked", async () => {
  const { open, server, run, swatch, sent, tree } = await withKin({ open: false });
  await open("wnd", at(200, 50));
  server.create(21, "grp", 20, [at(0, 0)], 3);
  await run();
  expect(tree.byServerId(21).value).toBe(3);
  swatch("@GroupSelector", 7);
  expect(sent()).toEqual([[21, "ch", 7]]);
});

describe("polities", () => {
  test("a village has a tab with its authority, groups and members, and the server's child under them", async () => {
    const { server, tell, run, press, find, namesIn, swatch, sent, tree } = await withKin();
    server.create(6, "ui/vlg:37", 1, ["pol"], "Stenness");
    for (const id of [1, null, 99, 2]) server.tell(6, "add", id);
    server.tell(6, "rm", 2);
    await tell(6, "auth", 1500, 50_000, 200, 1);
    press("@TButton[text=Village]");
    expect(find("@AuthMeter")).toMatchObject({ text: "1,500 / 50,000 (offline)", tooltip: "Drain: 200 a day" });
    expect([namesIn("@MemberList"), find("@BuddyList").showing]).toEqual([["???", "Ulf", "You"], false]);
    press("@MemberList *[text=Ulf]");
    press("@MemberList *[text=You]");
    const { x, y } = find("@MemberList").rootBox;
    tree.pointer.down({ x: x + 50, y: y + 120, button: 1, mods: 0 });
    swatch("@Village @GroupSelector", 1);
    expect(sent()).toEqual([
      [6, "sel", 1],
      [6, "sel", null],
      [6, "sel"],
      [6, "gsel", 1],
    ]);
    const { h } = find("@Zergwnd");
    server.create(7, "cnt", 6, ["m"], at(200, 90));
    await run();
    expect(find("@Zergwnd").h).toBeGreaterThanOrEqual(h + 90);
    server.destroy(6);
    await run();
    expect([find("@TButton[text=Village]"), find("@BuddyList").showing]).toEqual([undefined, true]);
  });

  test("two of a kind share a tab, and a box chooses between them", async () => {
    const { server, run, press, tree, find } = await withKin();
    server.create(6, "ui/polity:11", 1, ["pol"], "Smiths");
    server.create(7, "ui/polity:11", 1, ["pol"], "Brewers");
    await run();
    press("@TButton[text=Polity]");
    press("@Category @SDropBox");
    press("@SDropList *[text=Smiths]");
    expect([6, 7].map((id) => tree.byServerId(id).showing)).toEqual([true, false]);
    server.destroy(6);
    await run();
    expect(find("@Category label[text=Brewers]").showing && tree.byServerId(7).showing).toBe(true);
  });

  test("a realm counts its thingwalls, and keeps its blessings in a window of their own", async () => {
    const { server, tell, run, press, find } = await withKin();
    server.create(6, "ui/realm:34", 1, ["pol"], "Midgard");
    server.create(7, "lbl", 6, ["act"], "Rain");
    await tell(6, "authn", "t", 4);
    press("@TButton[text=Realm]");
    press("button[text=Realm Blessings]");
    expect(find("label[text=Thingwalls: 4]").showing).toBe(true);
    expect(find("window[title=Realm Blessings] label[text=Rain]").showing).toBe(true);
    server.destroy(6);
    await run();
    expect(find("window[title=Realm Blessings]")).toBeUndefined();
  });
});

test("the party shows the others, and sends clicks on them and leaving", async () => {
  const { server, tell, tree, press, sent, session } = await inGame();
  server.create(6, "pv", 1, ["party"], 7);
  await tell(6, "list", 7);
  expect(tree.byServerId(6)).toMatchObject({ w: 0, h: 0 });
  server.tell(6, "list", 7, -2, 9);
  server.tell(6, "ldr", -2);
  server.tell(6, "m", -2, at(1024, 2048), new Color(9, 8, 7, 255));
  server.tell(6, "m", 55, at(0, 0));
  await tell(6, "pid", 41);
  const party = session.game.models.newest(PartyModel);
  expect([party.partyId, party.leader.color.r, party.positionOf(party.leader)]).toEqual([41, 9, { x: 11, y: 22 }]);
  const views = tree.locate("@MemberView").all();
  expect(views.map((view) => view.tooltipAt().includes("leads"))).toEqual([true, false]);
  press(views[0], 3);
  press("button[text=Leave]");
  expect(sent()).toEqual([
    [6, "click", -2, 3],
    [6, "leave"],
  ]);
  await tell(6, "list", 7);
  expect(tree.byServerId(6)).toMatchObject({ w: 0, h: 0 });
});
