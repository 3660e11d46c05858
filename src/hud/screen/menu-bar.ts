import { Button, type Pressable, Row, type Tree } from "../../ui/index.ts";
import { bindClientKey, clientKey, type KeyId, secondKeyOf } from "../options/keys.ts";
import { IconButton } from "./icon-button.ts";
import type { Icon } from "./icons.ts";

export interface MenuEntry {
  readonly text: string;
  readonly tooltip: string;
  readonly key?: KeyId;
  /** Stands for the text on the game screen. */
  readonly icon?: Icon;
  action(): void;
}

/** The row of buttons in the corner of a screen with room for words. */
export function menuBar(tree: Tree, entries: readonly MenuEntry[]): Row {
  return new Row(tree, { gap: 4 }).with(...entries.map((entry) => wire(new Button(tree, entry.text), entry)));
}

export function compactButton(tree: Tree, entry: MenuEntry): Pressable {
  const { icon, text, tooltip } = entry;
  if (!icon) return wire(new Button(tree, text), entry);
  return wire(new IconButton(tree, icon, text), { ...entry, tooltip: `${text}: ${tooltip}` });
}

function wire(button: Pressable, { tooltip, key, action }: MenuEntry): Pressable {
  button.tooltip = tooltip;
  button.onPress(action);
  if (key) {
    button.hotkey = clientKey(button.tree.toolkit, key);
    const second = secondKeyOf(key);
    if (second) bindClientKey(button, second, () => button.hotkeyPressed());
  }
  return button;
}
