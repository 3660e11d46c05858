import type { Lexer } from "./lexer.ts";
import type { Scopes } from "./scopes.ts";
import type { Block, Constant, Constructor, Expression, Field, FunctionBody, Variable } from "./tree.ts";

type Binary = Extract<Expression, { left: unknown }>;

interface Binding {
  readonly kind: Binary["kind"];
  readonly left: number;
  readonly right: number;
}

function bind(operators: string, kind: Binary["kind"], left: number, right = left): [string, Binding][] {
  return operators.split(" ").map((operator) => [operator, { kind, left, right }]);
}

/** How tightly each operator holds the operand on either side. */
const BINDINGS = new Map([
  ...bind("or", "logical", 1),
  ...bind("and", "logical", 2),
  ...bind("== ~= < <= > >=", "comparison", 3),
  ...bind("..", "concatenation", 5, 4),
  ...bind("+ -", "arithmetic", 6),
  ...bind("* / %", "arithmetic", 7),
  ...bind("^", "arithmetic", 10, 9),
]);
const UNARY_BINDING = 8;

/** Lua has this many registers. */
const MAX_LIST_LENGTH = 250;

export function constant(value: Constant): Expression {
  return { kind: "constant", value };
}

export class ExpressionParser {
  readonly #lexer: Lexer;
  readonly #scopes: Scopes;
  readonly #statements: () => Block;

  /** `statements` reads a function's body. */
  constructor(lexer: Lexer, scopes: Scopes, statements: () => Block) {
    this.#lexer = lexer;
    this.#scopes = scopes;
    this.#statements = statements;
  }

  /** Reads up to the first operator that binds no tighter than `limit`. */
  expression(limit = 0): Expression {
    const lexer = this.#lexer;
    this.#scopes.descend();
    let left = this.#operand();
    for (let next = BINDINGS.get(lexer.token); next && next.left > limit; next = BINDINGS.get(lexer.token)) {
      const { token: operator, line } = lexer;
      lexer.advance();
      const right = this.expression(next.right);
      left = {
        kind: next.kind,
        operator,
        left,
        right,
        line: next.kind === "comparison" ? lexer.lastLine : line,
      } as Binary;
    }
    this.#scopes.ascend();
    return left;
  }

  list(): Expression[] {
    const list = [this.expression()];
    while (this.#lexer.accept(",")) {
      if (list.push(this.expression()) > MAX_LIST_LENGTH) this.#scopes.exceed("values in a list", MAX_LIST_LENGTH);
    }
    return list;
  }

  /** A name or a parenthesis, and the indexes and calls that follow it. */
  suffixed(): Expression {
    const lexer = this.#lexer;
    const line = lexer.line;
    let expression = this.#primary();
    for (;;) {
      if (lexer.accept(".")) expression = this.field(expression);
      else if (lexer.token === "[") {
        expression = { kind: "index", object: expression, key: this.#bracketed(), line: lexer.lastLine };
      } else if ([":", "(", "{", "<string>"].includes(lexer.token)) {
        const method = lexer.accept(":") ? lexer.name() : undefined;
        expression = { kind: "call", callee: expression, method, args: this.#arguments(line), line };
      } else return expression;
    }
  }

  /** After the dot. */
  field(object: Expression): Expression {
    return { kind: "index", object, key: constant(this.#lexer.name()), line: this.#lexer.lastLine };
  }

  /** From the opening parenthesis. */
  functionBody(name: string | undefined, isMethod: boolean, line: number): FunctionBody {
    const [lexer, scopes] = [this.#lexer, this.#scopes];
    const parameters: Variable[] = isMethod ? [scopes.create("self")] : [];
    let vararg = false;
    lexer.expect("(");
    if (lexer.token !== ")") {
      do {
        if (lexer.accept("...")) vararg = true;
        else if (lexer.token === "<name>") parameters.push(scopes.create(lexer.name()));
        else lexer.failNear("<name> or '...' expected");
      } while (!vararg && lexer.accept(","));
    }
    lexer.expect(")");
    scopes.openFunction(line, parameters, vararg);
    const body = this.#statements();
    lexer.close("end", "function", line);
    scopes.closeFunction();
    return { kind: "function", name, parameters, vararg, body, line };
  }

  #operand(): Expression {
    const lexer = this.#lexer;
    const { token, line } = lexer;
    switch (token) {
      case "-":
      case "not":
      case "#": {
        lexer.advance();
        const operand = this.expression(UNARY_BINDING);
        if (token === "-" && operand.kind === "constant" && typeof operand.value === "number") {
          return constant(-operand.value);
        }
        return { kind: "unary", operator: token, operand, line };
      }
      case "<number>":
        return this.#consume(constant(lexer.number));
      case "<string>":
        return this.#consume(constant(lexer.text));
      case "nil":
        return this.#consume(constant(undefined));
      case "true":
      case "false":
        return this.#consume(constant(token === "true"));
      case "...":
        if (!this.#scopes.vararg) lexer.failNear("cannot use '...' outside a vararg function");
        return this.#consume({ kind: "vararg" });
      case "{":
        return this.#table();
      case "function":
        lexer.advance();
        return this.functionBody(undefined, false, lexer.line);
      default:
        return this.suffixed();
    }
  }

  #consume(expression: Expression): Expression {
    this.#lexer.advance();
    return expression;
  }

  #primary(): Expression {
    const lexer = this.#lexer;
    const line = lexer.line;
    if (lexer.token === "<name>") return this.#scopes.resolve(lexer.name(), line);
    if (!lexer.accept("(")) lexer.failNear("unexpected symbol");
    const inner = this.expression();
    lexer.close(")", "(", line);
    return ["call", "vararg", "variable", "index"].includes(inner.kind) ? { kind: "parentheses", inner } : inner;
  }

  #bracketed(): Expression {
    this.#lexer.advance();
    const key = this.expression();
    this.#lexer.expect("]");
    return key;
  }

  #arguments(line: number): Expression[] {
    const lexer = this.#lexer;
    if (lexer.token === "{" || lexer.token === "<string>") return [this.#operand()];
    if (!lexer.accept("(")) lexer.failNear("function arguments expected");
    const list = lexer.token === ")" ? [] : this.list();
    lexer.close(")", "(", line);
    return list;
  }

  #table(): Constructor {
    const lexer = this.#lexer;
    const line = lexer.line;
    const fields: Field[] = [];
    lexer.advance();
    while (lexer.token !== "}") {
      let key: Expression | undefined;
      if (lexer.token === "[") key = this.#bracketed();
      else if (lexer.token === "<name>" && lexer.peek() === "=") key = constant(lexer.name());
      if (key) lexer.expect("=");
      fields.push({ key, value: this.expression(), line: lexer.lastLine });
      if (!lexer.accept(",") && !lexer.accept(";")) break;
    }
    lexer.close("}", "{", line);
    return { kind: "table", fields, line };
  }
}
