import type { Block, Goto, Label, Statement } from "../syntax/tree.ts";
import { type Code, joined, js } from "./code.ts";
import type { Frame } from "./frame.ts";

// Labels cut a block into stretches. Each stretch is a JavaScript block, so a goto forward is a `break` out of it; to
// go further, `onward` names the label, and the stretches between are skipped. A label that is jumped back to opens a
// loop round the rest of the block. A stretch declares its locals inside that loop, so each round has fresh ones.

interface LabelledBlock {
  /** The JavaScript label of the stretch being written, and its number. */
  stretch: Code;
  number: number;
  /** The temporary that holds the number of the label being skipped to, or 0. */
  readonly onward: Code;
}

interface Target {
  readonly block: LabelledBlock;
  /** Of the stretch that it begins. */
  readonly number: number;
  readonly loop: Code;
}

export class Jumps {
  readonly #frame: Frame;
  readonly #targets = new Map<Label, Target>();

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  /** Writes a block that has labels. `write` writes a statement whose locals are already declared. */
  block(body: Block, write: (statement: Statement) => void): void {
    const frame = this.#frame;
    const [base, wasHot] = [frame.top, frame.hot];
    const block: LabelledBlock = { stretch: frame.label(), number: 0, onward: frame.hold(js`0`) };
    const stretches: { label?: Label; statements: Statement[] }[] = [{ statements: [] }];
    for (const statement of body) {
      if (statement.kind === "label") {
        this.#targets.set(statement, { block, number: stretches.length, loop: frame.label() });
        stretches.push({ label: statement, statements: [] });
      } else stretches.at(-1)!.statements.push(statement);
    }
    for (const { label, statements } of stretches) {
      if (label) this.#arrive(label);
      const locals = statements.flatMap((statement) => (statement.kind === "local" ? statement.variables : []));
      if (locals.length > 0) frame.emit(js`let ${joined(locals.map((variable) => frame.declare(variable)))};`);
      frame.emit(js`${block.stretch}:{if(${block.onward}>${block.number})break ${block.stretch};${block.onward}=0;`);
      for (const statement of statements) write(statement);
      frame.emit(js`}`);
    }
    for (const { label } of stretches) if (label?.loops) frame.emit(js`break}`);
    frame.top = base;
    frame.hot = wasHot;
  }

  goto({ label }: Goto): void {
    const { block, number, loop } = this.#targets.get(label!)!;
    const isBack = number <= block.number;
    this.#frame.emit(isBack ? js`continue ${loop};` : js`${block.onward}=${number};break ${block.stretch};`);
  }

  #arrive(label: Label): void {
    const frame = this.#frame;
    const { block, number, loop } = this.#targets.get(label)!;
    block.stretch = frame.label();
    block.number = number;
    if (label.loops) frame.emit(js`${loop}:for(;;){`);
    frame.hot ||= label.loops;
    frame.toll(label.line);
  }
}
