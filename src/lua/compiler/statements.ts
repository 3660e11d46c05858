import { TAIL_CALL_ROOM } from "../runtime/meter.ts";
import type { Assignment, Block, Conditional, Expression, FunctionBody, Local, Statement } from "../syntax/tree.ts";
import { type Code, joined, js } from "./code.ts";
import { Expressions } from "./expressions.ts";
import { Frame, nameOf } from "./frame.ts";
import { Jumps } from "./jumps.ts";
import { Loops } from "./loops.ts";
import { isOpen, type Operand } from "./operand.ts";
import { write } from "./operations.ts";
import type { Unit } from "./unit.ts";

const STATEMENT_UNITS = 2;

/** A JavaScript function expression. The main function is the one on line 0. */
export function compileFunction(unit: Unit, { name, parameters, vararg, body, line }: FunctionBody): Code {
  const title = name === undefined ? `function <${unit.file}:${line}>` : `function '${name}'`;
  const frame = new Frame(unit, line === 0 ? "main chunk" : title, line !== 0);
  new Statements(frame).block(body);
  return frame.finish(parameters, vararg, Math.max(line, 1));
}

class Statements {
  readonly #frame: Frame;
  readonly #expressions: Expressions;
  readonly #loops: Loops;
  readonly #jumps: Jumps;

  constructor(frame: Frame) {
    this.#frame = frame;
    this.#expressions = new Expressions(frame, (body) => compileFunction(frame.unit, body));
    this.#loops = new Loops(frame, this.#expressions, (body) => this.block(body));
    this.#jumps = new Jumps(frame);
  }

  block(body: Block): void {
    if (body.some(({ kind }) => kind === "label")) this.#jumps.block(body, (each) => this.#statement(each, true));
    else for (const statement of body) this.#statement(statement, false);
  }

  #statement(statement: Statement, localsDeclared: boolean): void {
    const frame = this.#frame;
    const base = frame.top;
    frame.work(STATEMENT_UNITS);
    switch (statement.kind) {
      case "local":
        this.#local(statement, localsDeclared);
        break;
      case "assignment":
        this.#assignment(statement);
        break;
      case "call":
        frame.emit(js`${this.#expressions.results(statement)};`);
        break;
      case "return":
        this.#return(statement.values);
        break;
      case "if":
        this.#conditional(statement);
        break;
      case "do":
        frame.emit(js`{`);
        this.block(statement.body);
        frame.emit(js`}`);
        break;
      case "loop":
        this.#loops.loop(statement.body, statement.line);
        break;
      case "numeric for":
        this.#loops.numeric(statement);
        break;
      case "generic for":
        this.#loops.generic(statement);
        break;
      case "exit": {
        const condition = this.#expressions.condition(statement.condition);
        frame.emit(js`if(${statement.when ? condition : js`!${condition}`})break ${frame.loops.at(-1)!};`);
        break;
      }
      case "break":
        frame.emit(js`break ${frame.loops.at(-1)!};`);
        break;
      case "goto":
        this.#jumps.goto(statement);
    }
    frame.top = base;
  }

  #local({ variables, values, recursive }: Local, declared: boolean): void {
    const frame = this.#frame;
    if (recursive && !variables[0]!.reassigned) frame.unit.types.set(variables[0]!, "function");
    const operands = this.#expressions.adjusted(values, variables.length);
    const bindings = variables.map((variable, index) => {
      const { code, type } = operands[index]!;
      if (type && !variable.reassigned) frame.unit.types.set(variable, type);
      return js`${declared ? nameOf(variable) : frame.declare(variable)}=${code}`;
    });
    frame.work(variables.length - 1);
    frame.emit(declared ? js`${joined(bindings)};` : js`let ${joined(bindings)};`);
  }

  #assignment({ targets, values, line }: Assignment): void {
    const [frame, expressions] = [this.#frame, this.#expressions];
    const assigned = targets.flatMap((target) => (target.kind === "variable" ? [nameOf(target.variable)] : []));
    // In `a, b = b, a` and `i, t[i] = 1, 2`, one store must not change what another uses.
    const steady = (operand: Operand): Operand =>
      targets.length > 1 && assigned.includes(operand.code) ? { ...operand, code: frame.hold(operand.code) } : operand;
    const stores = targets.map((target) => {
      if (target.kind === "variable") return (value: Code) => js`${nameOf(target.variable)}=${value};`;
      const [object, key] = [steady(expressions.container(target.object)), steady(expressions.key(target.key))];
      return (value: Code) => write(frame, object, key, value, line);
    });
    const operands = expressions.adjusted(values, targets.length).map(steady);
    frame.work(targets.length - 1);
    for (let index = stores.length - 1; index >= 0; index--) frame.emit(stores[index]!(operands[index]!.code));
  }

  #return(values: readonly Expression[]): void {
    const [frame, expressions, [first]] = [this.#frame, this.#expressions, values];
    let results: Code;
    if (!first) results = js`NONE`;
    else if (values.length > 1) results = js`[${joined(expressions.list(values))}]`;
    else if (first.kind === "call") {
      const { callee, args } = expressions.prepare(first, "tail call");
      frame.emit(js`if(r<${TAIL_CALL_ROOM}){M.room=r;return C.tail(this,${callee},[${args}],P[p])}`);
      results = frame.hold(js`${callee}(${args})`);
    } else results = isOpen(first) ? expressions.results(first) : expressions.value(first).code;
    frame.work(values.length >> 2);
    frame.emit(js`M.room=r;return ${results};`);
  }

  /** The clauses lie side by side in one labelled block, so a long chain of `elseif` does not nest. */
  #conditional({ clauses, otherwise }: Conditional): void {
    const frame = this.#frame;
    const label = frame.label();
    frame.emit(js`${label}:{`);
    frame.aside(() => {
      for (const { condition, body } of clauses) {
        frame.emit(js`if(${this.#expressions.condition(condition)}){`);
        frame.branch(() => this.block(body));
        frame.emit(js`break ${label}}`);
        frame.mayHaveLeft();
      }
      if (otherwise) frame.branch(() => this.block(otherwise));
    });
    frame.emit(js`}`);
    frame.mayHaveLeft();
  }
}
