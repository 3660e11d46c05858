import { Button } from "../controls/button.ts";
import { Checkbox } from "../controls/checkbox.ts";
import { ScrollPort } from "../controls/scroll-port.ts";
import { Column, Row } from "../controls/stack.ts";
import { Tabs } from "../controls/tabs.ts";
import { RichTextBox, TextLog } from "../controls/text-log.ts";
import { DropBox } from "../lists/drop-box.ts";
import { Grid } from "../lists/grid.ts";
import { ListBox } from "../lists/list-box.ts";
import { ListMenu } from "../lists/list-menu.ts";
import { type Items, iconRows, textRows } from "../lists/rows.ts";
import { SearchList } from "../lists/search-list.ts";
import { Table } from "../lists/table.ts";
import type { Tree } from "../tree/tree.ts";
import type { Widget } from "../tree/widget.ts";
import { Window } from "../windows/window.ts";
import { COLUMN_WIDTH, controlsColumn, exhibit, heading } from "./controls-page.ts";
import { drawGood, GOODS, type Good, iconOf } from "./stores.ts";

const SAGA = [
  "$font[serif,17]{$b{$col[224,179,86]{The landing}}}",
  "They came in $b{three ships} at winter's end, and raised a hall where the $col[147,195,220]{river} meets the " +
    "$col[147,184,99]{birchwood}. $i{Nobody had named the place.}",
  "$u{Þórunn}, $u{Łucja} and $u{Ярослав} kept the fire, and cut $bg[156,47,28]{ one notch } a day: $font[mono]{1, 2, 3…}",
].join("\n");

const CHORES = [
  "Fell birches",
  "Mend the nets",
  "Dig clay",
  "Smoke the fish",
  "Feed the goats",
  "Forge nails",
  "Brew mead",
  "Thatch the hall",
  "Tan hides",
];

/** Nothing of it is stored. */
const MILLION_DAYS: Items<number> = { length: 1_000_000, at: (index) => index + 1, indexOf: (day) => day - 1 };

const WIDE = 250;

/** Opens a window that shows every control, or raises the one that is open. */
export function openGallery(tree: Tree): Window {
  const open = tree
    .locate(Window)
    .all()
    .find(({ name }) => name === "gallery/window");
  if (open) {
    open.raise();
    open.focus();
    return open;
  }
  const window = new Window(tree, { title: "Gallery", resizable: true, minimumSize: { w: 300, h: 360 } });
  window.name = "gallery/window";
  const log = new TextLog(tree, { w: 2 * COLUMN_WIDTH + WIDE + 28, h: 68 });
  log.append("Welcome to the gallery. What you do to the controls is told here.", { site: "chat.system" });
  log.append("Astrid: The herring are running at the north skerry.");
  log.append("You: Bring the long net, then.", { site: "chat.mine" });
  log.append("Leif: Tab moves on, and the arrow keys work in every list.", { site: "chat.party" });
  const say = (line: string): void => log.append(line);

  const columns = new Row(tree, { gap: 14 }).with(controlsColumn(tree, say), listsColumn(tree, say), pagesColumn(tree));
  window.add(columns);
  window.add(log, { x: 0, y: columns.h + 10 });
  window.pack();
  const fitLog = (): void => log.resize({ w: window.contentSize.w, h: window.contentSize.h - log.y });
  window.resized = fitLog;
  window.onClose(() => window.dispose());
  window.remember("gallery");
  const { root } = tree;
  return root.add(window, { x: Math.max(0, root.w - window.w) >> 1, y: Math.max(0, root.h - window.h) >> 1 });
}

function listsColumn(tree: Tree, say: (line: string) => void): Widget {
  const w = COLUMN_WIDTH;
  const row = iconRows<Good>(
    (good) => iconOf(tree.toolkit, good),
    ({ name }) => name,
  );

  const choice = exhibit("choice", new DropBox(tree, { width: w - 76, row, rowHeight: 24 }));
  choice.items = GOODS;
  choice.value = GOODS[1];
  choice.onChange((good) => say(`Chose: ${good?.name}.`));

  const menuButton = exhibit("menu", new Button(tree, "Menu", { width: 70 }));
  menuButton.onPress(() => {
    const menu = new ListMenu<string>(tree, { size: { w: 120, h: 200 } });
    menu.items = ["Pick", "Chop", "Take branch", "Inspect"];
    menu.onSelect((verb) => say(`${verb}.`));
    const { x, y, h } = menuButton.rootBox;
    menu.open({ x, y: y + h });
  });

  const search = exhibit(
    "search",
    new SearchList(tree, { size: { w, h: 110 }, rowHeight: 22, row, textOf: ({ name }) => name }),
  );
  search.items = GOODS;
  search.value = GOODS[2];
  search.tooltip = "Click, then type to search";

  const grid = exhibit(
    "grid",
    new Grid<Good>(tree, { size: { w, h: 112 }, spread: true, drawCell: drawGood, tooltipOf: ({ name }) => name }),
  );
  grid.groups = [
    { title: "Carried", items: GOODS.slice(0, 5) },
    { title: "Stored", items: GOODS.slice(5) },
  ];
  grid.value = GOODS[3];

  return new Column(tree, { gap: 7 }).with(
    heading(tree, "Lists"),
    new Row(tree, { gap: 6 }).with(choice, menuButton),
    search,
    grid,
  );
}

function pagesColumn(tree: Tree): Widget {
  const table = exhibit("table", new Table<Good>(tree, { size: { w: WIDE, h: 100 } }));
  table.columns = [
    { title: "Good", stretch: 1, cell: textRows(({ name }) => name) },
    { title: "Quality", width: 60, cell: textRows(({ quality }) => `${quality}`, "right") },
  ];
  table.items = GOODS;

  const size = { w: WIDE, h: 121 };
  const tabs = exhibit("tabs", new Tabs(tree));
  tabs.addPage("Saga", new RichTextBox(tree, size, SAGA));
  const chores = new Column(tree, { gap: 6 }).with(...CHORES.map((chore) => new Checkbox(tree, chore)));
  tabs.addPage("Chores", new ScrollPort(tree, size)).add(chores);
  const days = exhibit("days", new ListBox<number>(tree, { size, row: textRows((day) => `Day ${day}`) }));
  days.items = MILLION_DAYS;
  tabs.addPage("Days", days);

  return new Column(tree, { gap: 7 }).with(heading(tree, "Tables and text"), table, tabs);
}
