import type { KeyInput } from "../input/events.ts";
import { steppedIndex } from "../lists/navigation.ts";
import type { Painter } from "../paint/painter.ts";
import type { Tree } from "../tree/tree.ts";
import { Checkbox } from "./checkbox.ts";
import { Control } from "./control.ts";

class RadioButton extends Checkbox {
  override readonly type = "RadioButton";

  constructor(
    tree: Tree,
    label: string,
    private readonly choose: () => void,
  ) {
    super(tree, label, "radio");
  }

  protected override flip(): void {
    this.choose();
  }

  override drive(value: boolean): void {
    if (value) this.closest(RadioGroup)?.drive(this.text);
  }
}

export interface RadioGroupOptions {
  /** Side by side instead of one under another. */
  readonly horizontal?: boolean;
}

/** One choice among labels. Its value is the chosen label, or none. */
export class RadioGroup extends Control<string | undefined> {
  override readonly type: string = "RadioGroup";
  readonly #horizontal: boolean;
  #buttons: RadioButton[] = [];

  constructor(tree: Tree, labels: readonly string[], { horizontal = false }: RadioGroupOptions = {}) {
    super(tree);
    this.#horizontal = horizontal;
    this.#build(labels);
    this.setSize(this.extentOfChildren());
  }

  get labels(): string[] {
    return this.#buttons.map((button) => button.text);
  }

  /** Clears the choice. */
  set labels(labels: readonly string[]) {
    for (const button of this.#buttons) button.dispose();
    this.#build(labels);
    this.restyle();
  }

  get value(): string | undefined {
    return this.#buttons.find((button) => button.value)?.text;
  }

  set value(label: string | undefined) {
    const chosen = this.#buttons.find((button) => button.text === label);
    if (!chosen && label !== undefined) throw new RangeError(`"${label}" is not one of the radio group's labels.`);
    for (const button of this.#buttons) button.value = button === chosen;
  }

  override keyDown(input: KeyInput): boolean {
    const index = this.#buttons.findIndex((button) => button.value);
    const next = this.hasFocus ? steppedIndex(input, index, this.#buttons.length, { sideways: true }) : undefined;
    if (next !== undefined) this.userChange(this.#buttons[next]?.text);
    return next !== undefined;
  }

  override draw(painter: Painter): void {
    if (this.hasFocus) painter.surface(this.look("focus"), 0, 0, this.w, this.h);
  }

  override restyled(): void {
    let reach = 0;
    for (const button of this.#buttons) {
      button.move(this.#pointAt(reach));
      reach = this.#reachAfter(button);
    }
    this.pack();
  }

  #build(labels: readonly string[]): void {
    let reach = 0;
    this.#buttons = labels.map((label) => {
      const button = this.addPart(
        new RadioButton(this.tree, label, () => this.userChange(label)),
        this.#pointAt(reach),
      );
      reach = this.#reachAfter(button);
      return button;
    });
  }

  #pointAt(reach: number): { x: number; y: number } {
    return this.#horizontal ? { x: reach, y: 0 } : { x: 0, y: reach };
  }

  #reachAfter({ x, y, w, h }: RadioButton): number {
    return this.#horizontal ? x + w + 12 : y + h + 4;
  }
}
