import type { Block, Expression, GenericFor, NumericFor, Variable } from "../syntax/tree.ts";
import { type Code, joined, js } from "./code.ts";
import type { Expressions } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { describe, type Operand } from "./operand.ts";
import { callable } from "./operations.ts";

export class Loops {
  readonly #frame: Frame;
  readonly #expressions: Expressions;
  readonly #block: (body: Block) => void;

  constructor(frame: Frame, expressions: Expressions, block: (body: Block) => void) {
    this.#frame = frame;
    this.#expressions = expressions;
    this.#block = block;
  }

  /** `header` stands between the parentheses of a JavaScript `for`; `begin` writes the start of each round. */
  loop(body: Block, line: number, header = js`;;`, begin?: (label: Code) => void): void {
    const frame = this.#frame;
    const [label, wasHot] = [frame.label(), frame.hot];
    frame.emit(js`${label}:for(${header}){`);
    frame.loops.push(label);
    frame.hot = true;
    frame.aside(() => {
      frame.toll(line);
      begin?.(label);
      this.#block(body);
    });
    frame.hot = wasHot;
    frame.loops.pop();
    frame.emit(js`}`);
  }

  numeric({ variable, start, limit, step, body, line }: NumericFor): void {
    const frame = this.#frame;
    const bounds = [start, limit, step].map((expression) => this.#own(expression));
    bounds.forEach(({ code, type }, index) => {
      if (type !== "number")
        frame.emit(js`if(typeof ${code}!=="number"){${frame.at(line)};${code}=O.bound(${code},${index})}`);
    });
    const [counter, last, held] = bounds.map(({ code }) => code) as [Code, Code, Code];
    const known = step.kind === "constant" && typeof step.value === "number" ? step.value : undefined;
    const stride = known === undefined ? held : js`(${known})`;
    const [up, down] = [js`${counter}<=${last}`, js`${counter}>=${last}`];
    const test = known === undefined ? js`${stride}>0?${up}:${down}` : known > 0 ? up : down;
    if (!variable.reassigned) frame.unit.types.set(variable, "number");
    // Lua steps back once before it starts, which shows in the rounding of fractions.
    const header = js`${counter}=${counter}-${stride}+${stride};${test};${counter}+=${stride}`;
    this.loop(body, line, header, () => this.#declare([variable], [counter]));
  }

  /** The library's own iterators are not called: a loop over `pairs` or `ipairs` walks the table itself. */
  generic({ variables, values, body, line }: GenericFor): void {
    const frame = this.#frame;
    const parts = this.#expressions.adjusted(values, 3).map(({ code }) => frame.hold(code));
    const [iterator, state, control] = parts as [Code, Code, Code];
    const counts = values[0]?.kind === "call" && describe(values[0].callee)?.name === "ipairs";
    const walks = frame.hold(counts ? js`I.counts(${joined(parts)})` : js`I.walks(${joined(parts)})`);
    frame.emit(js`if(${walks})${control}=${counts ? js`0` : js`-1`};`);
    const outputs = variables.map(() => frame.temporary());
    const [key, value = frame.temporary(), ...others] = outputs as [Code, ...Code[]];
    const place = frame.at(line, [{ role: "for iterator", name: "for iterator" }], "call");
    this.loop(body, line, js`;;`, (label) => {
      frame.emit(js`${place};if(${walks}){`);
      if (counts)
        frame.emit(js`if((${value}=${state}.get(++${control}))===undefined)break ${label};${key}=${control};`);
      else {
        frame.emit(js`if((${control}=I.advance(${state},${control}))<0)break ${label};`);
        frame.emit(js`${key}=${state}.keyAt(${control});${value}=${state}.valueAt(${control});`);
      }
      frame.emit(js`${joined(others.map((code) => js`${code}=undefined`))}}else{`);
      const base = frame.top;
      const results = this.#expressions.unpack(
        js`${callable({ code: iterator })}(${state},${control})`,
        outputs.length,
      );
      frame.pass(2);
      frame.top = base;
      const copies = outputs.map((code, index) => js`${code}=${results[index]!.code}`);
      frame.emit(js`${joined(copies)};if((${control}=${key})===undefined)break ${label}}`);
      this.#declare(variables, outputs);
    });
  }

  /** The value in a temporary that the loop may change. */
  #own(expression: Expression): Operand {
    const base = this.#frame.top;
    const { code, type } = this.#expressions.value(expression);
    this.#frame.top = base;
    return { code: this.#frame.hold(code), type };
  }

  /** Each round has variables of its own, which a closure may keep. */
  #declare(variables: readonly Variable[], values: readonly Code[]): void {
    const bindings = variables.map((variable, index) => js`${this.#frame.declare(variable)}=${values[index]!}`);
    this.#frame.work(variables.length >> 1);
    this.#frame.emit(js`let ${joined(bindings)};`);
  }
}
