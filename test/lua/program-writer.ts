import { Random } from "../../src/base/random.ts";

// Random programs that always end and print nothing that Lua leaves open: no addresses, no order of `pairs`, no
// length of a table with holes, no sign of a NaN.

export const PRELUDE = `
local function show(...)
  local parts = table.pack(...)
  for i = 1, parts.n do
    local v = parts[i]
    parts[i] = v ~= v and "nan" or type(v) == "string" and ("%q"):format(v):gsub("[\\128-\\255]", "?")
      or (type(v) == "table" or type(v) == "function") and type(v) or tostring(v)
  end
  print(table.concat(parts, " "))
  return ...
end
local fuel = 0
local function more() fuel = fuel - 1 return fuel > 0 end
-- Whether Lua names a constant in an error depends on its registers.
local function tidy(ok, ...) if ok then return ok, ... end return ok, ((...):gsub("constant '.*' %((.*)%)", "%1")) end
local function try(f, ...) show(tidy(pcall(f, ...))) end
local function several(n, ...) if n > 0 then return n, several(n - 1, ...) end return ... end
local function safe(v) return v ~= v and 0 or v end
local meta = {}
for _, event in ipairs { "add", "sub", "mul", "div", "mod", "pow", "unm", "concat", "len", "call", "lt", "eq" } do
  meta["__" .. event] = function(a, b) show(event, a, b) return #event, 0 end
end
function meta.__index(_, key) show("index", key) return 4 end
function meta.__newindex(_, key, value) show("newindex", key, value) end
local object, other = setmetatable({}, meta), setmetatable({}, meta)
`;

const NUMBERS = ["0", "1", "2", "3", "-1", "7", "0.5", "-2.25", "10", "255", "1e15", "0x10", "3.14159", "1e-3"];
const STRINGS = ['""', '"a"', '"10"', '" 0x1p4 "', '"x"', '"hello world"', '"a\\0b"', '"\\200"', "[[__proto__]]"];
const FIELDS = ["x", "y", "n", "constructor", "length", "layout", "methods"];

export class ProgramWriter {
  readonly #random: Random;
  #names = 0;
  #locals: string[] = [];
  #labels: string[] = [];
  #inLoop = false;

  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  /** One protected call, to follow the prelude. */
  program() {
    this.#locals = ["a", "b", "c"];
    const start = "fuel, g, h = 60, 1, 2 local a, b, c, t = 1, 2.5, 3, { 1, 2, x = 3, y = 4 }";
    return `try(function(...) ${start}\n${this.#block(3, 6)}\nshow(a, b, c, g, t[1], t[2], t.x, t.n) end, 5, nil, "v")`;
  }

  #pick(...choices) {
    const choice = this.#random.pick(choices);
    return typeof choice === "function" ? choice() : choice;
  }

  #some(most, write, least = 0) {
    return Array.from({ length: least + this.#random.below(most - least + 1) }, write);
  }

  #list(depth, least = 0) {
    return this.#some(3, () => this.#expression(depth), least).join(", ");
  }

  #place(depth) {
    const local = () => this.#pick(...this.#locals);
    const index = () => `t[ ${this.#pick("1", "2", "3", local, () => this.#expression(depth - 1))} ]`;
    return this.#pick(local, local, "g", "h", "t.x", () => `t.${this.#pick(...FIELDS)}`, index, "object.x");
  }

  /** Mostly a number, so that a program gets some way. `safe` keeps Lua from guessing a name for an `and` or `or`. */
  #number(depth) {
    if (this.#random.below(25) === 0) return this.#pick(`(${this.#place(depth)})`, `safe(${this.#expression(depth)})`);
    if (depth <= 0) return this.#pick(...NUMBERS, "a", "b", "c", "g", "t.y", "t[2]", '"10"', "object", "#'abc'");
    const inner = () => this.#number(depth - 1 - this.#random.below(2));
    return this.#pick(
      () => `${inner()} ${this.#pick("+", "-", "*", "/", "%")} ${inner()}`,
      () => `(${inner()} ${this.#pick("+", "-", "*")} ${inner()})`,
      () => `(${inner()}) ^ ${this.#pick("2", "0", "-1")}`,
      () => `- ${inner()}`,
      () => `safe(${this.#condition(depth - 1)} and ${inner()} or ${inner()})`,
      () => `show(${inner()})`,
      () => `select("#", ${this.#list(depth - 1, 1)})`,
      () => `(function() ${this.#pick("a", "b", "g")} = ${this.#pick(...NUMBERS)} return 1 end)()`,
    );
  }

  #condition(depth) {
    const inner = () => this.#condition(depth - 1);
    if (depth <= 0) return this.#pick("true", "false", "nil", "a", "t.n", "a < b", "c ~= 3", "object == other");
    return this.#pick(
      () => `${this.#number(depth - 1)} ${this.#pick("<", "<=", ">", ">=", "==", "~=")} ${this.#number(depth - 1)}`,
      () => `${this.#pick(...STRINGS)} ${this.#pick("<", "<=", "==")} ${this.#pick(...STRINGS)}`,
      () => `(${this.#expression(depth - 1)}) == (${this.#expression(depth - 1)})`,
      () => `${inner()} ${this.#pick("and", "or")} ${inner()}`,
      () => `not (${inner()})`,
    );
  }

  #expression(depth) {
    if (depth <= 0) return this.#pick(...this.#locals, "nil", "true", "...", this.#pick(...STRINGS), this.#number(0));
    const inner = () => this.#expression(depth - 1);
    const text = () => this.#pick(...STRINGS, "object", () => `safe(${this.#number(depth - 1)})`);
    const field = () => this.#pick("", "", `${this.#pick(...FIELDS)} = `, () => `[ ${this.#number(0)} ] = `) + inner();
    return this.#pick(
      () => this.#number(depth),
      () => this.#number(depth),
      () => this.#condition(depth),
      () => this.#place(depth),
      () => this.#some(3, text, 2).join(" .. "),
      () => `${inner()} ${this.#pick("and", "or")} ${inner()}`,
      () => `(${inner()})`,
      () => `({ ${this.#some(5, field).join(", ")} })${this.#pick("", "[1]", "[2]", "[3]", ".x", ".length")}`,
      () => `several(${this.#random.below(3)}, ${this.#list(depth - 1, 1)})`,
      () => `${this.#pick("show", "show", "show", "object", "t.x", "('s'):upper")}(${this.#list(depth - 1)})`,
      () => `(${this.#function(depth - 1)})(${this.#list(depth - 1)})`,
    );
  }

  #function(depth) {
    const [labels, inLoop] = [this.#labels, this.#inLoop];
    [this.#labels, this.#inLoop] = [[], false];
    const parameters = this.#some(2, () => `p${this.#names++}`);
    const body = this.#scoped(parameters, () => `${this.#block(depth - 1, 2)} return ${this.#list(depth)}`);
    [this.#labels, this.#inLoop] = [labels, inLoop];
    return `function(${[...parameters, "..."].join(", ")}) ${body} end`;
  }

  #scoped(names, write) {
    const outer = this.#locals;
    this.#locals = [...outer, ...names];
    const text = write();
    this.#locals = outer;
    return text;
  }

  #block(depth, most) {
    return this.#scoped([], () => this.#some(most, () => `${this.#statement(depth)};\n`, 1).join(""));
  }

  #loopBody(depth, names = []) {
    const inLoop = this.#inLoop;
    this.#inLoop = true;
    const body = this.#scoped(names, () => this.#block(depth, 3));
    this.#inLoop = inLoop;
    return body;
  }

  /** Labels with jumps in every direction between them, and closures that show which locals are fresh. */
  #tangle(depth) {
    const outer = this.#labels;
    const labels = this.#some(4, () => `l${this.#names++}`, 1);
    this.#labels = [...outer, ...labels];
    const stretch = () => `do ${this.#block(depth, 2)} end ${this.#jump()}`;
    const text = `do local kept = {} ${stretch()} ${labels.map((label) => `::${label}:: ${stretch()}`).join("\n")}`;
    const again = `local n = fuel kept[#kept + 1] = function() return n end ${this.#jump()}`;
    this.#labels = outer;
    return `${text} ${again} for _, f in ipairs(kept) do show(f()) end end`;
  }

  #jump() {
    const jumps = [...this.#labels.map((label) => `goto ${label}`), ...(this.#inLoop ? ["break"] : []), "do end"];
    return `if more() and fuel % ${2 + this.#random.below(3)} == 0 then ${this.#pick(...jumps)} end`;
  }

  #statement(depth) {
    const name = `v${this.#names++}`;
    const simple = [
      () => `show(${this.#list(2, 1)})`,
      () => `${this.#some(3, () => this.#place(1), 1).join(", ")} = ${this.#number(2)}, ${this.#list(1, 1)}`,
      () => `${this.#place(1)} = ${this.#number(2)}`,
      () => this.#jump(),
      () => {
        const values = this.#list(2, 1);
        this.#locals = [...this.#locals, name, `${name}b`];
        return `local ${name}, ${name}b = ${values}`;
      },
    ];
    if (depth <= 0) return this.#pick(...simple);
    const block = () => this.#block(depth - 1, 3);
    const body = (...names) => this.#loopBody(depth - 1, names);
    const range = () => this.#pick("1, 3", "3, 1, -1", "0.1, 0.35, 0.1", '"1", 2', "1, 0", "1, 2, #'a'");
    const iterator = () => this.#pick("ipairs { 4, 5 }", "pairs { 6, 7 }", "next, { 8 }", "('a1b2'):gmatch '(.)(.)'");
    return this.#pick(
      ...simple,
      () => `try(${this.#function(depth)}, ${this.#list(1, 1)})`,
      () => `try(${this.#function(depth)})`,
      () => `if ${this.#condition(2)} then ${block()} elseif ${this.#condition(1)} then ${block()} else ${block()} end`,
      () => `while more() and (${this.#condition(1)}) do ${body()} end`,
      () => `repeat local ${name} = fuel ${body()} until not more() or ${name} % 3 == 0`,
      () => `for ${name} = ${range()} do ${body(name)} end`,
      () => `for ${name}, ${name}b, ${name}c in ${iterator()} do ${body(name, `${name}b`, `${name}c`)} end`,
      () => this.#tangle(depth - 1),
    );
  }
}

const PATTERN_PARTS = "a b . %a %d %s %W [ab] [^a] [%d-z] []] * + - ? ( ) () ^ $ %1 %b() %f[%w] % [ %.".split(" ");
const SUBJECT_PARTS = ["a", "b", "ab", " ", "1", "42", "(", ")", ".", "]", "^", "Z"];
const REALS = [...NUMBERS, "2.5", "0.125", "1/3", "-1e100", "1e21", "99999.95", "2^53", "1/0", "5e-324", "25", "-0.4"];

/** One protected call of a library function, to follow the prelude. */
export function libraryCall(random: Random) {
  const joined = (parts, most) => Array.from({ length: random.below(most + 1) }, () => random.pick(parts)).join("");
  const [subject, pattern] = [`"${joined(SUBJECT_PARTS, 8)}"`, `"${joined(PATTERN_PARTS, 5)}"`];
  const index = () => random.below(13) - 5;
  const real = () =>
    random.below(2) ? random.pick(REALS) : `${random.below(4000) - 999} / ${random.pick([7, 16, 1e3])}`;
  const size = random.pick(["", "3", "12"]) + random.pick(["", "", ".0", ".1", ".3", ".14", ".30"]);
  const format = `"<%${joined([..."-+ #0"], 2)}${size}${random.pick([..."diouxXeEfgGaAs"])}>"`;
  const list = `{ ${Array.from({ length: random.below(9) }, () => random.below(30))} }`;
  const replacement = random.pick(['"-"', '"%0%1"', '"%2%%"', '"%"', "{ a = 1, b = true }", "show", "string.upper"]);
  const call = random.pick([
    `string.find(${subject}, ${pattern}, ${index()}, ${random.below(5) === 0})`,
    `string.match(${subject}, ${pattern})`,
    `string.gsub(${subject}, ${pattern}, ${replacement}, ${random.pick(["nil", "nil", "0", "2"])})`,
    `(function() for a, b in string.gmatch(${subject}, ${pattern}) do show(a, b) end end)()`,
    `string.format(${format}, ${real()})`,
    `string.format(${format}, ${real()})`,
    `${real()}, tonumber("${joined([..."01a.xep- "], 5)}", ${random.pick(["nil", "nil", "2", "16"])})`,
    `string.${random.pick(["sub", "byte", "rep", "upper", "reverse"])}(${subject}, ${index()}, ${index()})`,
    `math.${random.pick(["floor", "ceil", "modf", "frexp", "fmod", "max", "min", "sqrt", "deg"])}(${real()}, ${real()})`,
    `table.${random.pick(["unpack", "remove"])}(${list}, ${index()}, ${index()})`,
    `table.concat(${list}, "-", ${index()}), select(${index()}, 1, 2, 3)`,
    `(function(t) table.insert(t, ${index()}, 0) show(table.remove(t, ${index()})) return table.unpack(t) end)(${list})`,
    `(function(t) table.sort(t, function(a, b) return a % 5 ${random.pick(["<", "<", "<="])} b % 5 end) return table.unpack(t) end)(${list})`,
    `os.date("!%${random.pick([..."aAbBcCdDeFgGhHIjmMprRSTuUVwWxXyYzQ"])}", ${random.below(2e9)})`,
  ]);
  return `try(function() return ${call} end)`;
}
