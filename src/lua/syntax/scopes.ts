import type { Lexer } from "./lexer.ts";
import type { Expression, Goto, Label, Reference, Variable } from "./tree.ts";

/** Lua's own limits. */
const MAX_LOCALS = 200;
const MAX_NESTING = 200;

/** A goto or a break that has not found its target. */
interface Jump {
  readonly statement: Goto | undefined;
  readonly line: number;
  /** How many of the function's locals are in scope at it. */
  readonly locals: number;
}

interface BlockScope {
  readonly outer: BlockScope | undefined;
  readonly firstLocal: number;
  readonly labels: Map<string, Label>;
  readonly jumps: Map<string, Jump[]>;
}

interface FunctionScope {
  readonly outer: FunctionScope | undefined;
  readonly line: number;
  readonly locals: Variable[];
  readonly vararg: boolean;
  block: BlockScope | undefined;
}

/** What names mean at the point that the parser has reached. */
export class Scopes {
  readonly environment: Variable;
  readonly #lexer: Lexer;
  /** For each name, those in scope, the innermost last. */
  readonly #declarations = new Map<string, { readonly variable: Variable; readonly owner: FunctionScope }[]>();
  #function: FunctionScope;
  #variables = 0;
  #nesting = 0;

  constructor(lexer: Lexer) {
    this.#lexer = lexer;
    this.environment = this.create("_ENV");
    this.#function = { outer: undefined, line: 0, locals: [], vararg: false, block: undefined };
    this.declare([this.environment]);
  }

  get vararg(): boolean {
    return this.#function.vararg;
  }

  /** A variable that is not in scope until it is declared. */
  create(name: string): Variable {
    return { name, id: this.#variables++, captured: false, reassigned: false };
  }

  declare(variables: readonly Variable[]): void {
    for (const variable of variables) {
      if (this.#function.locals.push(variable) > MAX_LOCALS) this.exceed("local variables", MAX_LOCALS);
      if (!this.#declarations.has(variable.name)) this.#declarations.set(variable.name, []);
      this.#declarations.get(variable.name)!.push({ variable, owner: this.#function });
    }
  }

  resolve(name: string, line: number): Expression {
    const key = { kind: "constant", value: name } as const;
    return this.#find(name) ?? { kind: "index", object: this.#find("_ENV")!, key, line };
  }

  /** Guards the parser's recursion. */
  descend(): void {
    if (++this.#nesting > MAX_NESTING) this.exceed("nested levels", MAX_NESTING);
  }

  ascend(levels = 1): void {
    this.#nesting -= levels;
  }

  exceed(what: string, limit: number): never {
    const where = this.#function.line === 0 ? "main function" : `function at line ${this.#function.line}`;
    this.#lexer.failNear(`too many ${what} (limit is ${limit}) in ${where}`);
  }

  /** `line` is 0 for the main function. */
  openFunction(line: number, parameters: readonly Variable[], vararg: boolean): void {
    this.#function = { outer: this.#function, line, locals: [], vararg, block: undefined };
    this.openBlock();
    this.declare(parameters);
  }

  closeFunction(): void {
    for (const [name, [jump]] of this.#function.block!.jumps) {
      if (name === "break") this.#lexer.fail(`<break> at line ${jump!.line} not inside a loop`);
      this.#lexer.fail(`no visible label '${name}' for <goto> at line ${jump!.line}`);
    }
    this.#forgetFrom(0);
    this.#function = this.#function.outer!;
  }

  openBlock(): void {
    const { block, locals } = this.#function;
    this.#function.block = { outer: block, firstLocal: locals.length, labels: new Map(), jumps: new Map() };
  }

  closeBlock(isLoop: boolean): void {
    const { outer, firstLocal, jumps } = this.#function.block!;
    this.#function.block = outer;
    this.#forgetFrom(firstLocal);
    if (isLoop) jumps.delete("break");
    for (const [name, pending] of jumps) for (const { statement, line } of pending) this.jump(name, statement, line);
  }

  /** A break is a jump to "break", with no statement to complete. */
  jump(name: string, statement: Goto | undefined, line: number): void {
    const { labels, jumps } = this.#function.block!;
    const label = labels.get(name);
    if (label && statement) {
      statement.label = label;
      label.loops = true;
      return;
    }
    if (!jumps.has(name)) jumps.set(name, []);
    jumps.get(name)!.push({ statement, line, locals: this.#function.locals.length });
  }

  addLabel(name: string, line: number): Label {
    const { labels } = this.#function.block!;
    const earlier = labels.get(name);
    if (earlier) this.#lexer.fail(`label '${name}' already defined on line ${earlier.line}`);
    if (labels.size >= MAX_NESTING) this.exceed("labels in a block", MAX_NESTING);
    const label: Label = { kind: "label", line, loops: false };
    labels.set(name, label);
    return label;
  }

  /** Completes the gotos that wait for a label. At the end of its block, the block's locals are out of scope. */
  land(name: string, endsBlock: boolean): void {
    const { block, locals } = this.#function;
    for (const jump of block!.jumps.get(name) ?? []) {
      const skipped = endsBlock ? undefined : locals[jump.locals];
      if (skipped)
        this.#lexer.fail(`<goto ${name}> at line ${jump.line} jumps into the scope of local '${skipped.name}'`);
      jump.statement!.label = block!.labels.get(name);
    }
    block!.jumps.delete(name);
  }

  #find(name: string): Reference | undefined {
    const declaration = this.#declarations.get(name)?.at(-1);
    if (!declaration) return undefined;
    const { variable, owner } = declaration;
    const upvalue = owner !== this.#function;
    variable.captured ||= upvalue;
    return { kind: "variable", variable, upvalue };
  }

  #forgetFrom(firstLocal: number): void {
    for (const { name } of this.#function.locals.splice(firstLocal)) this.#declarations.get(name)!.pop();
  }
}
