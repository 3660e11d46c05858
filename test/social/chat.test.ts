import { describe, expect, test } from "vitest";
import { MAX_LINES } from "../../src/game/models/social/channel.ts";
import { Chat } from "../../src/game/models/social/chat.ts";
import { linksIn } from "../../src/hud/social/chat/links.ts";
import { Color, Uid } from "../../src/protocol/values/index.ts";
import { Mod } from "../../src/ui/index.ts";
import { inGame } from "./support.ts";

/** The kin are 5, with Ulf as 12. Area chat is 4. */
async function chatting(options) {
  const game = await inGame(options);
  const { server, tree, run, find, press } = game;
  server.create(5, "buddy", 1, ["buddy"]);
  await game.tell(5, "add", 12, "Ulf", 1, 0, 1);
  const logOf = (id) => tree.byServerId(id).log;
  const inLog = (id, x, y) => ({ x: logOf(id).rootBox.x + x, y: logOf(id).rootBox.y + y, mods: 0, button: 1 });
  return {
    ...game,
    logOf,
    inLog,
    chat: game.session.game.models.shared(Chat),
    linesOf: (id) => logOf(id).text.split("\n"),
    async channel(type, ...args) {
      server.create(6, type, 1, ["chat"], ...args);
      await run();
    },
    menu: () => find("@SListMenu")?.items.map(({ label }) => label),
    pick: (label) => press(`@SListMenu *[text=${label}]`),
  };
}

describe("typing", () => {
  test("Enter opens the line and sends it, and the arrows bring earlier lines back", async () => {
    const { type, key, sent, find } = await chatting();
    type("\nHail!\n\nWell met\n\ndraft");
    expect(sent()).toEqual([
      [4, "msg", "Hail!"],
      [4, "msg", "Well met"],
    ]);
    const seen = ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"].map(
      (name) => key(name) && find("chat textentry").value,
    );
    expect(seen).toEqual(["Well met", "Hail!", "Well met", "draft"]);
  });

  test("a line that is too long is refused and kept", async () => {
    const { sent, find, type } = await chatting();
    type(`\n${"a".repeat(513)}\n`);
    expect(sent()).toEqual([]);
    expect(find("chat textentry").value).toHaveLength(513);
  });

  test("a channel that opens meanwhile does not get the rest of the line", async () => {
    const { type, channel, tell, sent } = await chatting();
    type("\nthe pass");
    await channel("pmchat", 12);
    await tell(6, "sel");
    type("word\n");
    expect(sent()).toEqual([[4, "msg", "the password"]]);
  });

  test("Alt and the arrows go from channel to channel", async () => {
    const { type, key, channel, sent } = await chatting();
    await channel("pchat");
    type("\n");
    key("ArrowUp", Mod.alt);
    type("one\n\n");
    key("ArrowDown", Mod.alt);
    type("two\n");
    expect(sent().map(([id]) => id)).toEqual([4, 6]);
  });

  test("Ctrl+C focuses the chat and then hides it; hidden, it shows new lines for a while and has a quick line", async () => {
    const { key, type, find, tell, run, sent, textsOf } = await chatting();
    key("c", Mod.ctrl);
    expect(find("chat textentry").hasFocus).toBe(true);
    key("c", Mod.ctrl);
    expect(find("chat").visible).toBe(false);
    await tell(4, "msg", 12, "$b{Psst}");
    expect(textsOf(find("hud.chat"))).toEqual(["[Area Chat] Ulf: $b{Psst}"]);
    type("\nYes?\n");
    expect(sent()).toEqual([[4, "msg", "Yes?"]]);
    await run(10_000);
    expect(textsOf(find("hud.chat"))).toEqual([]);
    key("c", Mod.ctrl);
    expect(find("chat").visible).toBe(true);
  });
});

describe("channels", () => {
  test("names and lines stay text, and a name follows the list of kin", async () => {
    const { server, tell, logOf } = await chatting();
    server.tell(4, "msg", 12, "$col[255,0,0]{red}}");
    server.tell(4, "msg", null, "Hail!");
    await tell(4, "msg", 13, "Who am I?");
    await tell(5, "upd", 12, "$b{Ulf}", 1, 2, 1);
    expect(logOf(4).linesInView).toEqual(["$b{Ulf}: $col[255,0,0]{red}}", "Sigrid: Hail!", "???: Who am I?"]);
  });

  test("the server's notices go to System, where nothing can be said", async () => {
    const { tell, find } = await chatting();
    await tell(1, "err", "Too far away.");
    expect(find("@Log @Textlog").text).toBe("Too far away.");
    expect(find("@Log textentry")).toBeUndefined();
  });

  test("`schan` takes plain lines, and an unselected tab keeps its highest urgency until it is clicked", async () => {
    const { channel, server, tell, chat, press, linesOf, logOf } = await chatting();
    await channel("schan", "Herald", 9);
    await tell(4, "sel");
    server.tell(6, "log", "One", new Color(1, 2, 3, 255), 2);
    await tell(6, "msg", "Two", null, 1);
    const herald = chat.channels.at(-1);
    expect([linesOf(6), herald.unread, herald.at(0).color.b]).toEqual([["One", "Two"], 2, 3]);
    press("@ChannelTab[text=Herald]");
    expect([herald.unread, logOf(6).showing, logOf(4).showing]).toEqual([undefined, true, false]);
  });

  test("`dsp` opens a hidden chat at that channel, with the keyboard", async () => {
    const { channel, tell, press, type, sent, find } = await chatting();
    await channel("pmchat", 12);
    await tell(4, "sel");
    press("button[text=Chat]");
    await tell(6, "dsp");
    type("Hi\n");
    expect([find("chat").visible, sent()]).toEqual([true, [[6, "msg", "Hi"]]]);
  });

  test("a party line has its member's colour", async () => {
    const { channel, server, tell, chat, linesOf } = await chatting();
    server.create(7, "pv", 1, ["party"], 7);
    server.tell(7, "list", 7, 8);
    server.tell(7, "m", 8, new Color(255, 1, 1, 255));
    await channel("pchat");
    server.tell(6, "msg", 12, 8, "Charge!");
    await tell(6, "msg", null, 7, "Wait");
    expect(linesOf(6)).toEqual(["Ulf: Charge!", "Sigrid: Wait"]);
    expect(chat.selected.at(0).color).toEqual({ r: 255, g: 128, b: 128, a: 255 });
  });

  test("a private conversation is named after the other, and can be muted and closed", async () => {
    const { channel, server, tell, run, linesOf, press, pick, menu, sent, click, find, chat } = await chatting();
    await channel("pmchat", 12);
    server.tell(6, "msg", "in", "Hello");
    server.tell(6, "msg", "out", "Go away");
    await tell(6, "err", "Ulf is offline.");
    expect(linesOf(6)).toEqual(["Ulf: Hello", "Sigrid: Go away", "Ulf is offline."]);
    press("@ChannelTab[text=Ulf]", 3);
    pick("Mute");
    await tell(6, "muted", 1);
    press("@ChannelTab[text=Ulf]", 3);
    expect(menu()).toEqual(["Unmute", "Close"]);
    pick("Unmute");
    const { x, y, w } = find("@ChannelTab[text=Ulf]").rootBox;
    click({ x: x + w - 5, y: y + 9 });
    expect(sent()).toEqual([
      [6, "mute", 1],
      [6, "mute", 0],
      [6, "close"],
    ]);
    server.destroy(6);
    await run();
    expect([chat.selected.source.name, find("@ChannelTab[text=Ulf]")]).toEqual(["Area Chat", undefined]);
  });

  test("a speaker can be muted where the server allows it, which is first asked whether they are", async () => {
    const { tell, click, inLog, menu, pick, sent, key } = await chatting();
    await tell(4, "msg", 12, "Buy my stones");
    click(inLog(4, 20, 8), 3);
    expect(menu()).toEqual(["Copy the line"]);
    key("Escape");
    await tell(4, "mutable", 1);
    click(inLog(4, 20, 8), 3);
    expect([sent(), menu()]).toEqual([[[4, "muted", 12]], undefined]);
    await tell(4, "muted", 12, 0);
    pick("Mute");
    expect(sent()).toEqual([[4, "mute", 12, 1]]);
  });

  test("a realm's channel names its speakers, and takes commands that are never said", async () => {
    const { channel, server, tell, type, linesOf, sent, problems, run } = await chatting();
    await channel("ui/rchan:22", "Midgard");
    const loki = (text) => tell(6, "msg", 0, new Uid(77n), 30, text, "Loki L");
    for (const name of ["enter", "leave"]) server.tell(6, name);
    server.tell(6, "msg", 0, null, null, "Order!");
    server.tell(6, "err", "Slow down.");
    await loki("one");
    type('\n/rename "Loki L" Loki\n\n/mute Loki 2s\n\n/ban Loki 2h\n\n/unban Loki\n\n/ban Thor\n\nhello\n');
    await loki("two");
    await run(2000);
    await loki("three");
    expect(linesOf(6)).toEqual([
      ...["Sigrid: Order!", "Slow down.", "Loki: one"],
      ...["Nobody called Thor has spoken here.", "Loki: three"],
    ]);
    expect([sent(), problems()]).toEqual([
      [
        [6, "ban", 30, 7200],
        [6, "unban", 30],
        [6, "msg", "hello"],
      ],
      [],
    ]);
  });
});

describe("the log", () => {
  test("keeps a bounded history, and stays where it was scrolled to as lines come", async () => {
    const { chat, tell, run, logOf, screen, inLog } = await chatting();
    for (let line = 0; line < MAX_LINES + 5; line++) chat.selected.append({ text: `line ${line}` });
    await run();
    expect(logOf(4).linesInView.at(-1)).toBe(`line ${MAX_LINES + 4}`);
    screen.wheel({ ...inLog(4, 20, 20), notches: -3 });
    const parked = logOf(4).linesInView;
    await tell(4, "msg", 12, "more");
    expect(logOf(4).linesInView).toEqual(parked);
    logOf(4).scrollBy(-1e6);
    expect(logOf(4).linesInView.slice(0, 2)).toEqual(["line 6", "line 7"]);
    await tell(4, "msg", null, "back");
    expect(logOf(4).linesInView.at(-1)).toBe("Sigrid: back");
  });

  test("dragging over text copies it, in either direction", async () => {
    const { server, tell, screen, inLog, tree } = await chatting();
    server.tell(4, "msg", 12, "first");
    await tell(4, "msg", 12, `second ${"word ".repeat(20)}end`);
    screen.pointerDown(inLog(4, 250, 90));
    screen.pointerMove(inLog(4, 0, 6));
    screen.pointerUp(inLog(4, 0, 6));
    expect(tree.toolkit.clipboard.lastSeen).toBe(`Ulf: first\nUlf: second ${"word ".repeat(20)}end`);
  });

  test("a link opens on a click, and not before", async () => {
    const { tell, click, inLog, tree } = await chatting();
    const opened = [];
    tree.toolkit.openLink = (address) => opened.push(address);
    await tell(4, "msg", 12, "www.example.org/a?b=1.");
    click(inLog(4, 8, 8));
    expect(opened).toEqual([]);
    click(inLog(4, 70, 8));
    expect(opened).toEqual(["https://www.example.org/a?b=1"]);
  });

  test("only web addresses are links, and none can hide its site", () => {
    const links = linksIn("file:///etc javascript:alert(1) http://good.example@bad.example");
    expect(links.map(({ address }) => address)).toEqual(["http://good.example"]);
  });

  test("dragging the panel's corner resizes it, and the size is remembered", async () => {
    const { find, screen, preferences } = await chatting();
    const { x, y, w, h } = find("chat").rootBox;
    const corner = { x: x + w - 3, y: y + 3, button: 1, mods: 0 };
    screen.pointerMove(corner);
    screen.pointerDown(corner);
    screen.pointerMove({ ...corner, x: corner.x + 30, y: corner.y - 100 });
    screen.pointerUp(corner);
    expect(find("chat").rootBox).toEqual({ x, y: y - 100, w: w + 30, h: h + 100 });
    expect(preferences.get("chat/size")).toBe(`${w + 30} ${h + 100}`);
  });
});
