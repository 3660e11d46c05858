import { Button, Row, type Tree } from "../../ui/index.ts";
import { clientKey, type KeyId } from "../options/keys.ts";

export interface MenuEntry {
  readonly text: string;
  readonly tooltip: string;
  readonly key?: KeyId;
  action(): void;
}

/** The row of buttons in a screen's corner. */
export function menuBar(tree: Tree, entries: readonly MenuEntry[]): Row {
  const row = new Row(tree, { gap: 4 });
  for (const { text, tooltip, key, action } of entries) {
    const button = row.add(new Button(tree, text));
    button.tooltip = tooltip;
    button.hotkey = key && clientKey(tree.toolkit, key);
    button.onPress(action);
  }
  return row;
}
