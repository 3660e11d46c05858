import type { Addon } from "../../addons/addon.ts";
import { PAGE_WIDTH } from "../../hud/options/pages.ts";
import { Button, Checkbox, Column, Label, Palette, Row, type Tree, Widget } from "../../ui/index.ts";
import { oneLine } from "./consent-dialog.ts";
import type { AddonManager } from "./manager.ts";

const STATUS_WIDTH = 130;
/** Lines a reason up under the name. */
const INDENT = 22;
const SMALL = { size: 11 };

/** The AddOns page of the options window. */
export function buildAddonsPage(column: Column, manager: AddonManager, reload: () => void): void {
  const { tree } = column;
  const { system, choices } = manager;
  const button = (text: string, action: () => void): Button => {
    const made = new Button(tree, text, { width: 94 });
    made.onPress(action);
    return made;
  };
  const outdated = new Checkbox(tree, "Load out of date addons");
  outdated.value = choices.loadOutdated;
  outdated.onChange((wanted) => {
    choices.loadOutdated = wanted;
  });
  const list = new Column(tree, { gap: 6, width: PAGE_WIDTH });
  const hint =
    "Turning an addon on or off takes effect at the next reload. To install one, drop its zip on the window.";
  column.sealed = true;
  column.with(
    new Row(tree, { gap: 8 }).with(
      button("Reload", reload),
      button("Enable all", () => manager.enableAll()),
      button("Disable all", () => manager.disable(...system.addons.keys())),
    ),
    new Label(tree, hint, { width: PAGE_WIDTH, color: Palette.oldParchment, font: SMALL }),
    list,
    outdated,
  );

  const refresh = (): void => {
    for (const row of list.children) row.dispose();
    list.with(...[...system.addons.values()].map((addon) => rowOf(tree, manager, addon)));
    if (system.addons.size === 0) list.add(new Label(tree, "No addons are installed."));
  };
  refresh();
  column.own(system.onChange(refresh));
  column.own(manager.onChoice(refresh));
}

function rowOf(tree: Tree, manager: AddonManager, addon: Addon): Widget {
  const { id, name, version, author, description, status, reason } = addon.info;
  const enabled = manager.isEnabled(addon);
  const box = new Checkbox(tree, oneLine(version ? `${name} ${version}` : name));
  box.name = `addons/${id}`;
  box.value = enabled;
  box.tooltip = [id, author && `By ${author}`, description].filter(Boolean).join("\n");
  box.onChange((wanted) => void (wanted ? manager.enable(addon) : manager.disable(id)));
  const cell = new Widget(tree, { w: PAGE_WIDTH - STATUS_WIDTH, h: box.h });
  cell.add(box);

  const pending = status === "disabled" ? enabled : status === "loaded" && !enabled;
  const color = status === "loaded" ? Palette.moss : status === "disabled" ? Palette.oldParchment : Palette.ember;
  const state = new Label(tree, pending ? `${status} until reload` : status, { color, font: SMALL });
  state.name = `addons/${id}/status`;
  const row = new Column(tree, { gap: 1 }).with(new Row(tree, { align: "center" }).with(cell, state));
  if (reason === undefined || pending) return row;
  const why = new Label(tree, reason.slice(0, 400), {
    width: PAGE_WIDTH - INDENT,
    color: Palette.oldParchment,
    font: SMALL,
  });
  return row.with(new Row(tree).with(new Widget(tree, { w: INDENT, h: 1 }), why));
}
