import { constant, ExpressionParser } from "./expression-parser.ts";
import { Lexer } from "./lexer.ts";
import { Scopes } from "./scopes.ts";
import type { Assignment, Block, Conditional, Expression, Goto, Program, Statement, Variable } from "./tree.ts";

const BLOCK_ENDS = new Set(["else", "elseif", "end", "until", "<eof>"]);

/** `source` and `file` are byte strings. Throws a `LuaSyntaxError`. */
export function parse(source: string, file: string): Program {
  return new Parser(new Lexer(source, file)).program();
}

class Parser {
  readonly #lexer: Lexer;
  readonly #scopes: Scopes;
  readonly #expressions: ExpressionParser;

  constructor(lexer: Lexer) {
    this.#lexer = lexer;
    this.#scopes = new Scopes(lexer);
    this.#expressions = new ExpressionParser(lexer, this.#scopes, () => this.#statements());
  }

  program(): Program {
    this.#scopes.openFunction(0, [], true);
    const body = this.#statements();
    this.#lexer.expect("<eof>");
    this.#scopes.closeFunction();
    const main = { kind: "function", name: undefined, parameters: [], vararg: true, body, line: 0 } as const;
    return { environment: this.#scopes.environment, main };
  }

  #statements(): Statement[] {
    const lexer = this.#lexer;
    const statements: Statement[] = [];
    this.#scopes.descend();
    while (!BLOCK_ENDS.has(lexer.token) && statements.at(-1)?.kind !== "return") {
      if (lexer.token === "::") this.#labels(statements);
      else if (!lexer.accept(";")) statements.push(this.#statement());
    }
    this.#scopes.ascend();
    return statements;
  }

  /** A loop's body is given the loop's variables, even if it has none. */
  #block(loopVariables?: readonly Variable[]): Block {
    this.#scopes.openBlock();
    this.#scopes.declare(loopVariables ?? []);
    const body = this.#statements();
    this.#scopes.closeBlock(loopVariables !== undefined);
    return body;
  }

  /** From `do` to `end`. */
  #loopBody(variables: readonly Variable[], opener: string, line: number): Block {
    this.#lexer.expect("do");
    const body = this.#block(variables);
    this.#lexer.close("end", opener, line);
    return body;
  }

  #statement(): Statement {
    const lexer = this.#lexer;
    const line = lexer.line;
    if (lexer.accept("local")) return this.#local();
    if (lexer.accept("if")) return this.#conditional(line);
    if (lexer.accept("for")) return this.#forLoop(line);
    if (lexer.accept("function")) return this.#namedFunction(line);
    if (lexer.accept("repeat")) return this.#repeat(line);
    if (lexer.accept("return")) {
      const values = BLOCK_ENDS.has(lexer.token) || lexer.token === ";" ? [] : this.#expressions.list();
      lexer.accept(";");
      return { kind: "return", values };
    }
    if (lexer.accept("while")) {
      const exit = { kind: "exit", condition: this.#expressions.expression(), when: false } as const;
      return { kind: "loop", body: [exit, ...this.#loopBody([], "while", line)], line };
    }
    if (lexer.accept("do")) {
      const body = this.#block();
      lexer.close("end", "do", line);
      return { kind: "do", body };
    }
    if (lexer.accept("break")) {
      this.#scopes.jump("break", undefined, line);
      return { kind: "break" };
    }
    if (lexer.accept("goto")) {
      const statement: Goto = { kind: "goto", label: undefined };
      this.#scopes.jump(lexer.name(), statement, line);
      return statement;
    }
    const first = this.#expressions.suffixed();
    if (lexer.token === "=" || lexer.token === ",") return this.#assignment(first);
    return first.kind === "call" ? first : lexer.failNear("syntax error");
  }

  /** Labels in a row, with nothing but semicolons between them. */
  #labels(statements: Statement[]): void {
    const lexer = this.#lexer;
    const names: string[] = [];
    while (lexer.token === "::") {
      const line = lexer.line;
      lexer.advance();
      names.push(lexer.name());
      statements.push(this.#scopes.addLabel(names.at(-1)!, line));
      lexer.expect("::");
      while (lexer.accept(";"));
    }
    for (const name of names) this.#scopes.land(name, BLOCK_ENDS.has(lexer.token) && lexer.token !== "until");
  }

  #variables(): Variable[] {
    const variables: Variable[] = [];
    do variables.push(this.#scopes.create(this.#lexer.name()));
    while (this.#lexer.accept(","));
    return variables;
  }

  #local(): Statement {
    const lexer = this.#lexer;
    if (lexer.accept("function")) {
      const variable = this.#scopes.create(lexer.name());
      this.#scopes.declare([variable]);
      const value = this.#expressions.functionBody(variable.name, false, lexer.line);
      return { kind: "local", variables: [variable], values: [value], recursive: true };
    }
    const variables = this.#variables();
    const values = lexer.accept("=") ? this.#expressions.list() : [];
    this.#scopes.declare(variables);
    return { kind: "local", variables, values, recursive: false };
  }

  #conditional(line: number): Conditional {
    const lexer = this.#lexer;
    const clauses = [];
    do {
      const condition = this.#expressions.expression();
      lexer.expect("then");
      clauses.push({ condition, body: this.#block() });
    } while (lexer.accept("elseif"));
    const otherwise = lexer.accept("else") ? this.#block() : undefined;
    lexer.close("end", "if", line);
    return { kind: "if", clauses, otherwise };
  }

  #repeat(line: number): Statement {
    this.#scopes.openBlock();
    const body = this.#statements();
    this.#lexer.close("until", "repeat", line);
    body.push({ kind: "exit", condition: this.#expressions.expression(), when: true });
    this.#scopes.closeBlock(true);
    return { kind: "loop", body, line };
  }

  #forLoop(line: number): Statement {
    const [lexer, expressions] = [this.#lexer, this.#expressions];
    const variables = this.#variables();
    if (variables.length === 1 && lexer.accept("=")) {
      const start = expressions.expression();
      lexer.expect(",");
      const limit = expressions.expression();
      const step = lexer.accept(",") ? expressions.expression() : constant(1);
      const body = this.#loopBody(variables, "for", line);
      return { kind: "numeric for", variable: variables[0]!, start, limit, step, body, line };
    }
    if (variables.length === 1 && lexer.token !== "in") lexer.failNear("'=' or 'in' expected");
    lexer.expect("in");
    const valuesLine = lexer.line;
    const values = expressions.list();
    return { kind: "generic for", variables, values, body: this.#loopBody(variables, "for", line), line: valuesLine };
  }

  #namedFunction(line: number): Assignment {
    const lexer = this.#lexer;
    let name = lexer.name();
    let target = this.#scopes.resolve(name, line);
    let isMethod = false;
    while (!isMethod && (lexer.token === "." || lexer.token === ":")) {
      isMethod = lexer.token === ":";
      lexer.advance();
      name += (isMethod ? ":" : ".") + lexer.text;
      target = this.#expressions.field(target);
    }
    const values = [this.#expressions.functionBody(name, isMethod, line)];
    return { kind: "assignment", targets: [this.#target(target)], values, line };
  }

  #assignment(first: Expression): Assignment {
    const targets = [this.#target(first)];
    while (this.#lexer.accept(",")) {
      this.#scopes.descend();
      targets.push(this.#target(this.#expressions.suffixed()));
    }
    this.#scopes.ascend(targets.length - 1);
    this.#lexer.expect("=");
    return { kind: "assignment", targets, values: this.#expressions.list(), line: this.#lexer.lastLine };
  }

  #target(expression: Expression): Assignment["targets"][number] {
    if (expression.kind === "variable") expression.variable.reassigned = true;
    else if (expression.kind !== "index") this.#lexer.failNear("syntax error");
    return expression;
  }
}
