import type { Call, Expression, FunctionBody, Program, Statement, Variable } from "../../lua/index.ts";

// Lua has no types, so the kind of a receiver is followed from `hafen` through calls, variables, fields, loops and
// handlers' parameters. Where that fails, a call counts only if no free verb and none of the addon's own has its name.

/** A kind of handle, or a list of one, as in `Gob[]`. */
type Kind = string | undefined;

interface VerbShape {
  readonly permission?: string;
  /** Only its write is protected. */
  readonly property?: boolean;
  readonly gives?: string;
  /** The kinds of what its function argument gets: by event key, or under `*` whatever the key. */
  readonly handlers?: Readonly<Record<string, readonly (string | null)[]>>;
}

/** The verbs of each kind. */
type ApiShape = Readonly<Record<string, Readonly<Record<string, VerbShape>>>>;

interface ProtectedCall {
  readonly file: string;
  readonly line: number;
  readonly verb: string;
  /** Any one of these will do. */
  readonly needs: readonly string[];
}

const TOP = "Client";

/** These are checked when what they build is sent, but there is no other reason to call them. */
const BUILDERS: Readonly<Record<string, readonly string[]>> = {
  "Http:get": ["http.get"],
  "Http:post": ["http.post"],
  "Http:request": ["http.get", "http.post"],
  "WebSockets:connection": ["websocket.connect"],
};

export function findCalls(shape: ApiShape, programs: ReadonlyMap<string, Program>): ProtectedCall[] {
  const finder = new Finder(shape);
  // The first pass learns what is assigned further down, or in a later file.
  for (const [file, { main }] of programs) finder.search(file, main);
  return [...programs].flatMap(([file, { main }]) => finder.search(file, main));
}

class Finder {
  /** For locals, and for fields and globals by name. `null` where it holds different things. */
  readonly #kinds = new Map<Variable | string, string | null>([["hafen", TOP]]);
  readonly #ownFunctions = new Set<string>();
  readonly #verbs: ReadonlyMap<string, ReadonlyMap<string, VerbShape>>;
  #found: Omit<ProtectedCall, "file">[] = [];

  constructor(shape: ApiShape) {
    this.#verbs = new Map(Object.entries(shape).map(([kind, verbs]) => [kind, new Map(Object.entries(verbs))]));
  }

  search(file: string, main: FunctionBody): ProtectedCall[] {
    this.#found = [];
    this.#visit(main);
    return this.#found.sort((a, b) => a.line - b.line).map((call) => ({ ...call, file }));
  }

  #visit(node: Expression | Statement): Kind {
    switch (node.kind) {
      case "call":
        return this.#call(node);
      case "variable":
        return this.#kinds.get(node.variable) ?? undefined;
      case "index": {
        const [object] = [this.#visit(node.object), this.#visit(node.key)];
        return memberOf(object) ?? this.#kinds.get(nameOf(node.key) ?? "") ?? undefined;
      }
      case "parentheses":
        return this.#visit(node.inner);
      case "logical": {
        const [left, right] = [this.#visit(node.left), this.#visit(node.right)];
        return node.operator === "and" ? right : (left ?? right);
      }
      case "table":
        for (const { key, value } of node.fields) this.#assign(key && nameOf(key), value);
        return undefined;
      case "local":
        node.values.forEach((value, index) => void this.#assign(node.variables[index], value));
        return undefined;
      case "assignment":
        node.values.forEach((value, index) => {
          const target = node.targets[index];
          this.#assign(target && (target.kind === "variable" ? target.variable : nameOf(target.key)), value);
        });
        return undefined;
      case "generic for": {
        const [iterator] = node.values;
        const walked = iterator?.kind === "call" && iterator.args.length === 1 ? iterator.args[0] : undefined;
        const overTable = walked && iterator?.kind === "call" && /^i?pairs$/.test(fieldOf(iterator.callee) ?? "");
        if (overTable) this.#learn(node.variables[1], memberOf(this.#visit(walked)));
        this.#visitWithin([overTable ? [] : node.values, node.body]);
        return undefined;
      }
      default:
        this.#visitWithin(Object.values(node));
        return undefined;
    }
  }

  #visitWithin(parts: readonly unknown[]): void {
    for (const part of parts) {
      if (typeof part !== "object" || part === null) continue;
      if ("kind" in part) this.#visit(part as Expression);
      else this.#visitWithin(Object.values(part));
    }
  }

  #assign(target: Variable | string | undefined, value: Expression): void {
    if (value.kind === "function" && typeof target === "string") this.#ownFunctions.add(target);
    this.#learn(target, value.kind === "table" ? (this.#visit(value) ?? "table") : this.#visit(value));
  }

  #learn(target: Variable | string | undefined, kind: Kind): void {
    if (target === undefined || kind === undefined) return;
    const known = this.#kinds.get(target);
    this.#kinds.set(target, known === undefined || known === kind ? kind : null);
  }

  #call({ callee, method, args, line }: Call): Kind {
    const name = method ?? fieldOf(callee) ?? "";
    const receiver = this.#visit(method === undefined && callee.kind === "index" ? callee.object : callee);
    const verb = method !== undefined || receiver === TOP ? this.#verbs.get(receiver ?? "")?.get(name) : undefined;
    const given = verb?.handlers?.[(args[0] && nameOf(args[0])) ?? "*"] ?? verb?.handlers?.["*"];
    for (const arg of args) {
      if (arg.kind === "function")
        arg.parameters.forEach((each, at) => void this.#learn(each, given?.[at] ?? undefined));
      this.#visit(arg);
    }
    const guarded = (each: VerbShape): string | undefined =>
      each.property && args.length === 0 ? undefined : each.permission;
    if (verb) {
      const title = `${receiver}:${name}`;
      const needs = BUILDERS[title] ?? [guarded(verb) ?? []].flat();
      if (needs.length > 0) this.#found.push({ line, verb: title, needs });
      return verb.property && args.length > 0 ? receiver : verb.gives;
    }
    if (method === undefined || receiver !== undefined || this.#ownFunctions.has(name)) return undefined;
    const namesakes = [...this.#verbs.values()].flatMap((verbs) => verbs.get(name) ?? []);
    const needs = namesakes.map(guarded);
    if (needs.length > 0 && !needs.includes(undefined)) {
      this.#found.push({ line, verb: `:${name}`, needs: [...new Set(needs as string[])] });
    }
    const gives = new Set(namesakes.map((each) => (each.property ? undefined : each.gives)));
    return gives.size === 1 ? [...gives][0] : undefined;
  }
}

function nameOf(key: Expression): string | undefined {
  return key.kind === "constant" && typeof key.value === "string" ? key.value : undefined;
}

/** The name of a field or a global. */
function fieldOf(expression: Expression): string | undefined {
  return expression.kind === "index" ? nameOf(expression.key) : undefined;
}

function memberOf(list: Kind): Kind {
  return list?.endsWith("[]") ? list.slice(0, -2) : undefined;
}
