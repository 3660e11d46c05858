import { Checkbox, DropBox, Label, Row, Slider, type Tree, textRows, Widget } from "../../ui/index.ts";
import type { Setting } from "./settings.ts";

const LABEL_WIDTH = 170;
const CONTROL_WIDTH = 175;
const FONT = { size: 12 };

/** A caption, and what it names. */
export function field(tree: Tree, caption: string, ...parts: Widget[]): Row {
  const label = new Label(tree, caption, { font: FONT });
  const cell = new Widget(tree, { w: LABEL_WIDTH, h: label.h });
  cell.add(label);
  return new Row(tree, { gap: 8, align: "center" }).with(cell, ...parts);
}

/** Keeps a control showing a setting, whoever changes it. */
function follow<T>(control: Widget, setting: Setting<T>, show: (value: T) => void): void {
  control.name = `option/${setting.name}`;
  control.focusable = true;
  control.autoFocus = false;
  show(setting.value);
  control.own(setting.onChange(show));
}

export function flagField(tree: Tree, caption: string, setting: Setting<boolean>): Widget {
  const box = new Checkbox(tree);
  follow(box, setting, (value) => {
    box.value = value;
  });
  box.onChange((value) => {
    setting.value = value;
  });
  return field(tree, caption, box);
}

interface PercentRange {
  readonly low: number;
  readonly high: number;
  /** The setting's value at 100%. Default: 1. */
  readonly whole?: number;
  /** Takes effect only when the knob is let go, for a setting that would move the knob itself. */
  readonly onRelease?: boolean;
}

const PERCENT_STEP = 5;

export function percentField(tree: Tree, caption: string, setting: Setting<number>, range: PercentRange): Widget {
  const { low, high, whole = 1 } = range;
  const slider = new Slider(tree, { length: CONTROL_WIDTH, min: low / PERCENT_STEP, max: high / PERCENT_STEP });
  const figure = new Label(tree, "", { font: FONT });
  const write = (steps: number): void => {
    setting.value = (steps * PERCENT_STEP * whole) / 100;
  };
  follow(slider, setting, (value) => {
    slider.value = Math.round((value * 100) / whole / PERCENT_STEP);
    figure.text = `${Math.round((value * 100) / whole)}%`;
  });
  slider.onChange((steps) => {
    figure.text = `${steps * PERCENT_STEP}%`;
  });
  (range.onRelease ? slider.committed : slider.changed).on(write);
  return field(tree, caption, slider, figure);
}

export function choiceField<T>(
  tree: Tree,
  caption: string,
  setting: Setting<T>,
  choices: readonly NoInfer<T>[],
  titleOf: (choice: NoInfer<T>) => string,
): Widget {
  const box = new DropBox<T>(tree, { width: CONTROL_WIDTH, row: textRows(titleOf) });
  box.items = choices;
  follow(box, setting, (value) => {
    box.value = value;
  });
  box.onChange((value) => {
    if (value !== undefined) setting.value = value;
  });
  return field(tree, caption, box);
}
