import { Button, ImageButton } from "../controls/button.ts";
import { Checkbox, ImageCheckbox } from "../controls/checkbox.ts";
import { Image } from "../controls/image.ts";
import { KeyButton } from "../controls/key-button.ts";
import { Label } from "../controls/label.ts";
import { Progress, Separator } from "../controls/plain.ts";
import { RadioGroup } from "../controls/radio-group.ts";
import { Slider } from "../controls/range.ts";
import { Column, Row } from "../controls/stack.ts";
import { TextEntry } from "../controls/text-entry.ts";
import { Palette } from "../theme/palette.ts";
import type { Tree } from "../tree/tree.ts";
import type { Widget } from "../tree/widget.ts";
import { GOODS, iconOf } from "./stores.ts";

export const COLUMN_WIDTH = 210;

/** Names a control for selectors, as `gallery/word`, and puts it in the Tab order. */
export function exhibit<T extends Widget>(word: string, widget: T): T {
  widget.name = `gallery/${word}`;
  widget.focusable = true;
  return widget;
}

export function heading(tree: Tree, text: string): Label {
  return new Label(tree, text, { site: "heading" });
}

/** Entries, buttons and the other small controls. `say` adds a line to the gallery's log. */
export function controlsColumn(tree: Tree, say: (line: string) => void): Widget {
  const width = COLUMN_WIDTH;
  const name = exhibit("name", new TextEntry(tree, { width, placeholder: "Your name" }));
  name.onSubmit((text) => say(`${text} steps ashore.`));
  const password = exhibit("password", new TextEntry(tree, { width, password: true, placeholder: "Hearth secret" }));

  const light = exhibit("light", new Button(tree, "Light fire", { width: 102 }));
  light.tooltip = { markup: "$b{Light the hearth}\nNeeds $col[224,179,86]{5 branches}" };
  light.onPress(() => say("The hearth is lit."));
  const sail = new Button(tree, "Set sail", { width: 102 });
  sail.enabled = false;

  const remember = exhibit("remember", new Checkbox(tree, "Remember me"));
  remember.value = true;
  const pace = exhibit("pace", new RadioGroup(tree, ["Walk", "Run", "Sprint"], { horizontal: true }));
  pace.value = "Run";
  pace.onChange((label) => say(`Pace: ${label}.`));

  const progress = new Progress(tree, { width, value: 0.62 });
  const slider = exhibit("slider", new Slider(tree, { length: width, max: 100, value: 62 }));
  slider.onChange((value) => {
    progress.value = value / 100;
  });
  slider.onCommit((value) => say(`The forge stands at ${value}.`));

  return new Column(tree, { gap: 7 }).with(
    heading(tree, "Controls"),
    name,
    password,
    new Row(tree, { gap: 6 }).with(light, sail),
    remember,
    pace,
    new Separator(tree, width),
    progress,
    slider,
    pictureRow(tree, say),
    exhibit("key", new KeyButton(tree, tree.toolkit.keys.define("gallery/example", "Ctrl+E"), width)),
  );
}

function pictureRow(tree: Tree, say: (line: string) => void): Widget {
  const icon = (index: number, tone?: typeof Palette.gold) => iconOf(tree.toolkit, GOODS[index]!, tone);
  const [up, off, on] = [icon(1), icon(6, Palette.iron), icon(6)];
  const horn = new ImageButton(tree, up && { up, hover: icon(1, Palette.paleGold), down: icon(1, Palette.ember) });
  horn.tooltip = "An image button";
  horn.onPress(() => say("Skål!"));
  const jar = new ImageCheckbox(tree, off && on && { off, on });
  jar.tooltip = "An image checkbox";
  jar.value = true;
  return new Row(tree, { gap: 6, align: "center" }).with(
    new Image(tree, icon(0)),
    horn,
    jar,
    new Label(tree, "Pictures that press"),
  );
}
