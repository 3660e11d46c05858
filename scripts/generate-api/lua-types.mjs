import ts from "typescript";

const { TypeFlags } = ts;
const PRIMITIVES = [
  [TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Never, "any"],
  [TypeFlags.Undefined | TypeFlags.Null | TypeFlags.Void, "nil"],
  [TypeFlags.BooleanLike, "boolean"],
  [TypeFlags.StringLike, "string"],
  [TypeFlags.NumberLike | TypeFlags.BigIntLike, "number"],
  [TypeFlags.NonPrimitive, "table"],
];
const CLASSES = { Uint8Array: "string", SizeShape: "Size", Results: "any" };
const LUA_WORDS = /^(end|function|repeat|until|local|then|in|not|and|or|do|goto)$/;
/** A type that holds itself, such as that of JSON, is `any` from here down. */
const MAX_DEPTH = 4;

export function safeName(name) {
  return LUA_WORDS.test(name) ? `${name}_` : name;
}

/** Spells the compiler's types as the Lua Language Server does, and keeps a list of the named ones that it meets. */
export class LuaTypes {
  met = new Map();
  #depth = 0;

  constructor(checker, kinds) {
    this.checker = checker;
    this.kinds = kinds;
  }

  nameOf(type, { optional = false } = {}) {
    if (this.#depth > MAX_DEPTH) return "any";
    this.#depth++;
    const parts = (type.isUnion() ? type.types : [type]).filter(
      (part) => !(optional && part.flags & TypeFlags.Undefined),
    );
    const names = [...new Set(parts.map((part) => this.#single(part)))];
    this.#depth--;
    if (names.includes("any")) return "any";
    const wrapped = names.map((name) => (names.length > 1 && name.startsWith("fun(") ? `(${name})` : name));
    return wrapped.sort((a, b) => Number(a === "nil") - Number(b === "nil") || (a < b ? -1 : 1)).join("|");
  }

  /** In Lua an action gives its receiver where TypeScript gets a promise. `undefined` for no result. */
  resultOf(type, receiver) {
    if (type.flags & TypeFlags.Void) return undefined;
    return type.symbol?.name === "Promise" || type.isThisType ? receiver : this.nameOf(type);
  }

  /** A rest parameter that is a tuple counts as its parts, and any other as one of its members. */
  parametersOf(signature) {
    return signature.parameters.flatMap((symbol) => {
      const type = this.checker.getTypeOfSymbol(symbol);
      const declaration = symbol.valueDeclaration;
      if (!declaration?.dotDotDotToken) return { name: symbol.name, type };
      if (!this.checker.isTupleType(type)) return { name: "...", type: type.getNumberIndexType() };
      return this.checker.getTypeArguments(type).map((part, index) => ({ name: `value${index + 1}`, type: part }));
    });
  }

  /** What a function of this type gets, or `undefined` if it is no function. */
  handlerKindsOf(type) {
    const [signature] = (type.isUnion() ? type.types : [type]).flatMap((part) => part.getCallSignatures());
    return signature && this.parametersOf(signature).map((parameter) => parameter.type && this.nameOf(parameter.type));
  }

  fieldOf(symbol) {
    const type = this.checker.getTypeOfSymbol(symbol);
    const optional = type.isUnion() && type.types.some((part) => part.flags & TypeFlags.Undefined);
    return { name: symbol.name, optional, type: this.nameOf(type, { optional }) };
  }

  #single(type) {
    const { checker } = this;
    if (type.isStringLiteral()) return JSON.stringify(type.value);
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return primitive[1];
    if (type.flags & TypeFlags.Instantiable) return "any";
    if (this.kinds.has(type.symbol)) return this.#handle(type);
    if (type.isIntersection() && type.types.every((part) => this.kinds.has(part.symbol))) {
      return type.types.map((part) => this.#handle(part)).join("|");
    }
    if (type.symbol?.name === "SizeShape")
      return this.#meet("Size", type.symbol.declarations[0].heritageClauses[0].types[0]);
    if (Object.hasOwn(CLASSES, type.symbol?.name)) return CLASSES[type.symbol.name];
    const [signature] = type.getCallSignatures();
    if (signature) return this.#function(signature);
    const member = type.getNumberIndexType() && !type.getStringIndexType() && this.nameOf(type.getNumberIndexType());
    if (member && type.isIntersection()) return `${member}[]|${this.#single(type.types.at(-1))}`;
    if (member) return /[|(]/.test(member) ? `(${member})[]` : `${member}[]`;
    if (type.getStringIndexType()) return `table<string, ${this.nameOf(type.getStringIndexType())}>`;
    if (/Map$/.test(type.symbol?.name ?? "") || type.symbol?.flags & ts.SymbolFlags.Class) return "any";
    if (type.symbol?.declarations?.[0].getSourceFile().isDeclarationFile && !type.aliasSymbol) return "any";
    if (type.symbol?.flags & ts.SymbolFlags.Interface && !type.aliasSymbol) return this.#meet(type.symbol.name, type);
    const fields = checker.getPropertiesOfType(type).map((symbol) => this.fieldOf(symbol));
    return `{ ${fields.map(({ name, optional, type: each }) => `${keyOf(name)}${optional ? "?" : ""}: ${each}`).join(", ")} }`;
  }

  #handle(type) {
    const kind = this.kinds.get(type.symbol);
    if (kind !== "Collection") return this.#meet(kind, type, { isHandle: true });
    const [member] = this.checker.getTypeArguments(type);
    const home = this.kinds.has(member.symbol) ? member.symbol : undefined;
    return this.#meet(`${home ? this.nameOf(member) : "Value"}Collection`, type, { isHandle: true, home });
  }

  #function(signature) {
    const parameters = this.parametersOf(signature).map(
      ({ name, type }) => `${safeName(name)}: ${type ? this.nameOf(type) : "any"}`,
    );
    const result = this.resultOf(signature.getReturnType(), "any");
    return `fun(${parameters.join(", ")})${result ? `: ${result}` : ""}`;
  }

  #meet(name, typeOrNode, facts = {}) {
    const type = "kind" in typeOrNode ? this.checker.getTypeAtLocation(typeOrNode) : typeOrNode;
    const known = this.met.get(name);
    // Two interfaces of one name, as when a handle and a snapshot share it, are told apart.
    if (known && known.type.symbol !== type.symbol) return this.#meet(`${name}Table`, type, facts);
    if (!known) this.met.set(name, { type, ...facts });
    return name;
  }
}

export function keyOf(name) {
  return /^[a-z_]\w*$/i.test(name) && !LUA_WORDS.test(name) ? name : `[${JSON.stringify(name)}]`;
}
