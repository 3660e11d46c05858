import { expect, test } from "vitest";
import { Client } from "../../src/api/client.ts";
import * as is from "../../src/api/core/checks.ts";
import { Handle } from "../../src/api/core/handle.ts";
import { PERMISSIONS } from "../../src/api/core/permissions.ts";
import { color, SizeShape, toRgba } from "../../src/api/core/shapes.ts";
import { declareVerbs } from "../../src/api/core/verbs.ts";
import { withAddon } from "../support/addon.ts";

/** Hands back what it is given, in each of the forms that a verb can ask for. */
class Probe extends Handle {
  #title = "none";

  get title() {
    return this.property(
      () => this.#title,
      (title) => {
        this.#title = title ?? "reset";
      },
    );
  }
  copy(value) {
    return value;
  }
  keep(value) {
    return value;
  }
  text(value) {
    return value;
  }
  bytes(value) {
    return value.toReversed();
  }
  whole(value = -1) {
    return value;
  }
  color(value) {
    return toRgba(value);
  }
  size() {
    return new SizeShape({ w: 3, h: 4 });
  }
  forward(callee, ...args) {
    return this.scope.language.forward(callee, args);
  }
  leak() {
    return this.scope;
  }
  guarded() {}
}

declareVerbs(Probe, "Probe", {
  title: { args: [["title", is.nilable(is.text)]] },
  copy: { args: [["value", is.check("anything", () => true)]] },
  keep: { args: [["value", is.opaque]] },
  text: { args: [["value", is.text]] },
  bytes: { args: [["value", is.bytes]] },
  whole: { args: [["value", is.optional(is.integer)]] },
  color: { args: [["value", color]] },
  forward: { args: [["callee", is.callback()]], rest: ["args", is.nilable(is.opaque)] },
  guarded: { permission: "chat.send", args: [["value", is.text]] },
});

function withProbe(addon) {
  const onOpen = ({ state, language, scope }) => state.globals.set("p", language.give(new Probe(scope)));
  return withAddon(addon, { onOpen });
}

test.each([
  ["no argument reads, and one writes and chains", `eq(p:title(), "none") eq(p:title("a"), p) eq(p:title(), "a")`],
  ["a surplus argument raises", `raises(function() p:title("a", "b") end, "at most 1 argument, but was given 2")`],
  [
    "an explicit nil raises unless it means something",
    `eq(p:whole(), -1) raises(function() p:whole(nil) end, "got nil") eq(p:title(nil):title(), "reset")`,
  ],
  [
    "nothing is coerced",
    `raises(function() p:text(5) end, "should be a string; got 5")
     raises(function() p:whole("5") end, 'got the string "5"')
     for _, bad in ipairs{1.5, 0/0, math.huge} do raises(function() p:whole(bad) end, "whole number") end`,
  ],
  [
    "the permission is checked before the arguments",
    `raises(function() p:guarded(1, 2) end, 'Probe.guarded needs the permission "chat.send"')`,
  ],
  [
    "a handle is userdata that cannot be changed",
    `eq(type(p), "userdata") eq(tostring(p), "Probe") eq(getmetatable(p), "Probe")
     raises(function() p.title = 1 end, "Nothing can be written")`,
  ],
  [
    "an unknown name on a handle raises and lists the verbs, JavaScript's own names included",
    `for _, name in ipairs{"titel", "constructor", "scope", "__proto__", "toString", "property"} do
       raises(function() return p[name] end, "It has: title, copy")
     end`,
  ],
  [
    "on hafen and on sections an unknown name is nil, and so are the old names",
    `eq({hafen.nope, hafen.timer.nope, hafen.timer().nope, hafen.slash, hafen.vr, hafen.waitFor}, {})
     raises(function() hafen.event():on("EnterWorld", print) end, "there is no event")`,
  ],
  [
    "a section is always the same object, and takes no arguments",
    `eq(hafen.timer(), hafen.timer()) raises(function() hafen:timer() end, "takes no arguments")`,
  ],
  [
    "a verb needs its own kind of receiver",
    `raises(function() p.title() end, "colon") raises(function() p.title(hafen.timer()) end, "colon")`,
  ],
  [
    "a collection is not a table",
    `local timers = hafen.timer()
     for _, misuse in ipairs{function() return #timers end, function() return timers[1] end,
       function() pairs(timers) end, function() ipairs(timers) end} do raises(misuse, "call :list()") end
     eq(timers:list(nil), {})`,
  ],
  [
    "a filter's answer is judged as Lua would",
    `hafen.timer():after(1, print)
     eq(hafen.timer():count(function() return 0 end), 1) eq(hafen.timer():count(function() return "" end), 1)
     eq(hafen.timer():count(function() end), 0)`,
  ],
  [
    "colours go in by position or by name, clamped, and come out by name",
    `eq(p:color{300, -4, 1.4}, {r = 255, g = 0, b = 1, a = 255}) eq(p:color{r = 1, g = 2, b = 3, a = 4}, {r = 1, g = 2, b = 3, a = 4})
     raises(function() p:color{1, 2} end, "a colour")`,
  ],
  [
    "reading x on a size raises, but not with rawget",
    `local size = p:size() eq({size.w, size.h, rawget(size, "x"), size.other}, {3, 4})
     raises(function() return size.x end, "w and h")`,
  ],
  [
    "a table goes in as a copy, unless the verb keeps it",
    `local t = {1, {a = "å", __proto__ = {2}}}
     eq(p:copy(t), t) eq(rawequal(p:copy(t), t), false) eq(rawequal(p:keep(t), t), true) eq(p:keep(print), print)`,
  ],
  ["a table that holds itself is refused", `local t = {} t[1] = t raises(function() p:copy(t) end, "holds itself")`],
  [
    "text that is cut mid-character is mended, but a kept string comes back byte for byte",
    `local cut = ("åäö"):sub(1, 5) eq(p:text(cut), "åä\\239\\191\\189") eq(p:keep(cut), cut)
     eq(p:keep("\\237\\178\\128\\240\\159\\146\\128\\255"), "\\237\\178\\128\\240\\159\\146\\128\\255")`,
  ],
  ["bytes pass as they are", `eq(p:bytes("\\0\\255\\128"), "\\128\\255\\0")`],
  [
    "a forwarded call keeps all its arguments and results",
    `eq(table.pack(p:forward(function(...) return ... end, 1, nil, p)), {1, nil, p, n = 3})`,
  ],
  ["an object of the client's own never reaches Lua", `raises(function() p:leak() end, "one of its own objects")`],
  [
    "what this client lacks says that it is unavailable",
    `raises(hafen.voice, "hafen.voice() is unavailable")
     eq({hafen.steam():available(), hafen.steam():ready()}, {false, false})
     for name in ("user id refresh achievement"):gmatch("%S+") do
       raises(function() hafen.steam()[name](hafen.steam()) end, "unavailable")
     end`,
  ],
  [
    "the sandbox has the addon's id, and no way to load code",
    `eq(ADDON.id, "sample") eq(type(ADDON.dir), "string") eq({load, io, require}, {})`,
  ],
])("%s", async (_title, code) => {
  const { lua } = await withProbe();
  expect(() => lua(code)).not.toThrow();
});

test("a table that holds another many times over spends the budget, not the client's time", async () => {
  const { lua } = await withProbe();
  expect(() => lua("local t = {} for i = 1, 60 do t = {t, t} end p:copy(t)")).toThrow("budget");
});

test("the log turns any value into text, tags it and chains; print goes only to the terminal", async () => {
  const { lua, notices, logged } = await withAddon();
  lua(`hafen.log():write("å"):write(1 / 4):write(false):write(setmetatable({}, {__tostring = function() return "me" end}))
       print("quiet", 1)
       raises(function() hafen.log():write(nil) end, "got nil")`);
  expect(notices).toEqual(["[sample] å", "[sample] 0.25", "[sample] false", "[sample] me"]);
  expect(logged).toEqual(["quiet\t1"]);
});

test("TypeScript gets the same checks, with null for nil", async () => {
  const { application } = await withAddon();
  const client = new Client(application, { name: "careful", may: () => false });
  expect(client.session().current(null)).toBe(client.session());
  expect(() => client.session().current(undefined)).toThrow("it is missing");
  expect(() => client.session().forget("x")).toThrow('"session.forget", which careful does not have');
});

test("there are 44 permissions", () => {
  expect(Object.keys(PERMISSIONS)).toHaveLength(44);
});
