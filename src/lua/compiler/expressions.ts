import type { Place } from "../runtime/errors.ts";
import type { Call, Constant, Expression, FunctionBody, Logical, Reference, Unary } from "../syntax/tree.ts";
import { typeName } from "../values/type-name.ts";
import { type Code, joined, js } from "./code.ts";
import { compileConstructor } from "./constructors.ts";
import { type Frame, nameOf } from "./frame.ts";
import { describe, isOpen, NIL, type Operand, shortString, truthOf } from "./operand.ts";
import * as operations from "./operations.ts";

/** An estimate for a closure and the variables that it keeps. */
const CLOSURE_BYTES = 128;

/** A call with everything evaluated and the place noted. */
interface PreparedCall {
  readonly callee: Code;
  readonly args: Code;
}

/** Writes expressions as a flat run of statements, in Lua's order of evaluation. */
export class Expressions {
  readonly #frame: Frame;
  readonly #compileFunction: (body: FunctionBody) => Code;

  constructor(frame: Frame, compileFunction: (body: FunctionBody) => Code) {
    this.#frame = frame;
    this.#compileFunction = compileFunction;
  }

  /** Its first value. That takes at most one temporary, which the caller frees. */
  value(expression: Expression): Operand {
    const frame = this.#frame;
    const base = frame.top;
    if (expression.kind === "constant") return this.#constant(expression.value);
    if (expression.kind === "variable") return this.#variable(expression);
    if (expression.kind === "parentheses") return this.value(expression.inner);
    const { code, type } = this.#compute(expression);
    frame.top = base;
    return { code: frame.hold(code), type, name: describe(expression) };
  }

  /** As `value`, but a local is read when it is used, after any call in between. So does Lua for operators and indexes. */
  late(expression: Expression): Operand {
    if (expression.kind === "parentheses") return this.late(expression.inner);
    return expression.kind === "variable" && !expression.upvalue ? this.#named(expression) : this.value(expression);
  }

  /** What is about to be indexed. Here Lua reads an upvalue late too. */
  container(expression: Expression): Operand {
    return expression.kind === "variable" ? this.#named(expression) : this.late(expression);
  }

  /** A JavaScript condition, to be used before anything else is emitted. */
  condition(expression: Expression): Code {
    const frame = this.#frame;
    const base = frame.top;
    let code: Code;
    if (expression.kind === "logical") {
      code = frame.hold(this.condition(expression.left));
      frame.emit(expression.operator === "and" ? js`if(${code}){` : js`if(!${code}){`);
      frame.emit(js`${code}=${this.condition(expression.right)}}`);
    } else if (expression.kind === "comparison" || (expression.kind === "unary" && expression.operator === "not")) {
      code = js`(${this.#compute(expression).code})`;
      frame.work(1);
    } else code = truthOf(this.value(expression));
    frame.top = base;
    return code;
  }

  /** Exactly `count` values, padded with nil. */
  adjusted(expressions: readonly Expression[], count: number): Operand[] {
    const last = expressions.at(-1);
    const spreads = isOpen(last) && expressions.length < count;
    const values = (spreads ? expressions.slice(0, -1) : expressions).map((each) => this.value(each));
    if (spreads) values.push(...this.unpack(this.results(last!), count - values.length));
    return Array.from({ length: count }, (_, index) => values[index] ?? NIL);
  }

  /** The first `count` values of what a call gave. */
  unpack(results: Code, count: number): Operand[] {
    const frame = this.#frame;
    const first = frame.hold(results);
    const others = Array.from({ length: count - 1 }, () => frame.temporary());
    const several = [...others.map((code, index) => js`${code}=${first}[${index + 1}]`), js`${first}=${first}[0]`];
    const single = others.map((code) => js`${code}=undefined`);
    frame.emit(js`if(isMultiple(${first})){${joined(several)}}else{${joined(single)}}`);
    return [first, ...others].map((code) => ({ code }));
  }

  /** The elements of an argument list or an array; the last may be a spread. */
  list(expressions: readonly Expression[]): Code[] {
    return expressions.map((expression, index) =>
      index === expressions.length - 1 && isOpen(expression)
        ? js`...${this.all(expression)}`
        : this.value(expression).code,
    );
  }

  /** An array of every value of a call or of `...`. */
  all(expression: Expression): Code {
    return this.#frame.hold(js`C.all(${this.results(expression)})`);
  }

  /** JavaScript that makes a call, or reads `...`, and gives one value or an array. It is to be emitted next. */
  results(expression: Expression): Code {
    if (expression.kind !== "call") return js`rest`;
    const { callee, args } = this.prepare(expression, "call");
    return js`${callee}(${args})`;
  }

  prepare(call: Call, kind: Place["kind"]): PreparedCall {
    const frame = this.#frame;
    const base = frame.top;
    let callee = this.value(call.callee);
    const args: Code[] = [];
    if (call.method !== undefined) {
      args.push(callee.code);
      const code = frame.hold(operations.readMethod(frame, callee, call.method, call.line));
      callee = { code, name: { role: "method", name: call.method } };
    }
    args.push(...this.list(call.args));
    frame.pass(args.length);
    frame.work(1 + (args.length >> 2));
    frame.emit(js`${frame.at(call.line, [callee.name], kind)};`);
    frame.top = base;
    return { callee: operations.callable(callee), args: joined(args) };
  }

  #constant(value: Constant): Operand {
    const type = typeName(value);
    if (typeof value === "string") {
      return {
        code: this.#frame.unit.string(value, this.#frame.hot),
        type,
        text: shortString({ kind: "constant", value }),
      };
    }
    if (typeof value === "number") return { code: Object.is(value, -0) ? js`(-0)` : js`(${value})`, type };
    return value === undefined ? NIL : { code: value ? js`true` : js`false`, type };
  }

  #variable(reference: Reference): Operand {
    const { captured, reassigned } = reference.variable;
    const operand = this.#named(reference);
    // A call later in the same expression could change it.
    return captured && reassigned ? { code: this.#frame.hold(operand.code), name: operand.name } : operand;
  }

  #named(reference: Reference): Operand {
    const { variable } = reference;
    return { code: nameOf(variable), type: this.#frame.unit.types.get(variable), name: describe(reference) };
  }

  /** A JavaScript expression, to be emitted next. */
  #compute(expression: Exclude<Expression, { kind: "constant" | "variable" | "parentheses" }>): Operand {
    const frame = this.#frame;
    switch (expression.kind) {
      case "vararg":
        return { code: js`rest[0]` };
      case "call":
        return this.unpack(this.results(expression), 1)[0]!;
      case "function":
        frame.emit(js`${frame.at(expression.line)};M.allocate(${CLOSURE_BYTES});`);
        return { code: this.#compileFunction(expression), type: "function" };
      case "table":
        return { code: compileConstructor(frame, this, expression), type: "table" };
      case "index": {
        const object = this.container(expression.object);
        return { code: operations.read(frame, object, this.key(expression.key), expression.line) };
      }
      case "logical":
        return this.#logical(expression);
      case "unary":
        return this.#unary(expression);
    }
    const a = expression.kind === "concatenation" ? this.value(expression.left) : this.late(expression.left);
    const [b, { line }] = [this.late(expression.right), expression];
    switch (expression.kind) {
      case "comparison":
        return { code: operations.comparison(frame, expression.operator, a, b, line), type: "boolean" };
      case "concatenation":
        return { code: operations.concatenation(frame, a, b, line) };
      case "arithmetic": {
        const type = a.type === "number" ? b.type : undefined;
        return { code: operations.arithmetic(frame, expression.operator, a, b, line), type: onlyNumber(type) };
      }
    }
  }

  /** A constant field name needs no code, since its site holds it. */
  key(expression: Expression): Operand {
    const text = shortString(expression);
    return text === undefined ? this.late(expression) : { code: NIL.code, text };
  }

  #logical({ operator, left, right }: Logical): Operand {
    const frame = this.#frame;
    const base = frame.top;
    const first = this.value(left);
    frame.top = base;
    const code = frame.hold(first.code);
    const truth = truthOf({ code, type: first.type });
    frame.emit(operator === "and" ? js`if(${truth}){` : js`if(!${truth}){`);
    const second = this.value(right);
    frame.emit(js`${code}=${second.code}}`);
    return { code, type: first.type === second.type ? first.type : undefined };
  }

  #unary({ operator, operand, line }: Unary): Operand {
    if (operator === "not") return { code: js`!${this.condition(operand)}`, type: "boolean" };
    const value = this.value(operand);
    if (operator === "#") return { code: operations.length(this.#frame, value, line) };
    return { code: operations.negation(this.#frame, value, line), type: onlyNumber(value.type) };
  }
}

/** Arithmetic on anything else may reach a metamethod, which can give any type. */
function onlyNumber(type: Operand["type"]): Operand["type"] {
  return type === "number" ? type : undefined;
}
