import { describe, expect, test } from "vitest";
import { Deferred } from "../../src/base/pending.ts";
import * as ui from "../../src/ui/index.ts";
import { box, heard, paintedStage, stage } from "./stage.ts";

const { DropBox, Grid, ListBox, ListMenu, SearchList, Table, textRows } = ui;
const size = { w: 120, h: 100 };
const TREES = ["Ash", "Birch", "Elm", "Oak", "Silver birch", "Spruce", "Yew"];
const textsOf = (list) => list.rows.map((row) => [...row.descendants()].flatMap(({ text }) => text ?? []).join("|"));

function listStage(Kind, options = {}, staged = stage()) {
  const list = staged.root.add(new Kind(staged.tree, { size, ...options }));
  list.items = TREES;
  return { ...staged, list, changes: heard((listener) => list.onChange(listener)) };
}

describe("list boxes", () => {
  test("rows can be read straight after they are set, only those in view exist, and the scrollbar is not one", () => {
    const { list } = listStage(ListBox);
    expect(textsOf(list)).toEqual(TREES.slice(0, 6));
    expect([list.children.includes(list.bar), list.rows.includes(list.bar)]).toEqual([true, false]);
  });

  test("button 1 selects, other buttons do not, and a click on empty space deselects", () => {
    const { list, user, changes } = listStage(ListBox);
    list.items = ["Ash", "Birch"];
    user.click(5, 25);
    user.click(5, 25);
    user.click(5, 5, { button: 3 });
    user.click(5, 90);
    expect(changes).toEqual(["Birch", undefined]);
  });

  test("with toggle, a click on the chosen row deselects it", () => {
    const { user, changes } = listStage(ListBox, { toggle: true });
    user.click(5, 5);
    user.click(5, 5);
    expect(changes).toEqual(["Ash", undefined]);
  });

  test("the keyboard moves the choice into view, and Enter or a double click activates it", () => {
    const { list, user, changes } = listStage(ListBox);
    const activated = heard((listener) => list.onActivate(({ item }) => listener(item)));
    user.click(5, 5);
    user.click(5, 5, { clicks: 2 });
    for (const key of ["ArrowDown", "End", "Enter"]) user.press(key);
    expect([changes, activated, list.bar.value]).toEqual([["Ash", "Birch", "Yew"], ["Ash", "Yew"], list.bar.max]);
  });

  test("equal items each have a row, and only the clicked one is chosen", () => {
    const { list, user } = listStage(ListBox);
    list.items = ["Ash", "Ash", "Ash"];
    user.click(5, 25);
    expect(list.rows.map((row) => list.isChosen(row))).toEqual([false, true, false]);
  });

  test("a row that cannot be built costs only that row", () => {
    const { list, faults } = listStage(ListBox, {
      row: textRows((name) => (name === "Birch" ? JSON.parse("{") : name)),
    });
    expect([textsOf(list).slice(0, 3), faults.length]).toEqual([["Ash", "", "Elm"], 1]);
  });

  test("one row builder serves list, drop box, menu and table, and a row's event names its control", () => {
    const { tree, root, user } = stage();
    const icon = new ui.Picture({ width: 8, height: 8 });
    const row = ui.iconRows(
      () => icon,
      (name) => name.toUpperCase(),
    );
    const dropBox = root.add(Object.assign(new DropBox(tree, { width: 90, row }), { items: TREES }));
    const table = Object.assign(new Table(tree, { size }), { columns: [{ title: "Tree", width: 50, cell: row }] });
    const lists = [new ListBox(tree, { size, row }), new ListMenu(tree, { size, row }), table];
    for (const list of lists) list.items = TREES;
    dropBox.open();
    expect([...lists, dropBox.list].map((list) => textsOf(list)[0])).toEqual(["ASH", "ASH", "ASH", "ASH"]);
    const events = heard((listener) => dropBox.list.onRowPress(listener));
    dropBox.list.rowPressed.intercept(({ value }) => events.push(value));
    user.clickOn(dropBox.list.rows[1], { button: 3 });
    expect(events.map(({ control, item }) => [control === dropBox, item])).toEqual([
      [true, "Birch"],
      [true, "Birch"],
    ]);
  });

  test("row height, cell size and columns can change on a live control", () => {
    const { list } = listStage(Table);
    const grid = listStage(Grid).list;
    list.columns = [{ title: "Length", width: 40, cell: textRows((name) => `${name.length}`) }];
    list.rowHeight = 40;
    grid.cellSize = { w: 90, h: 50 };
    expect([textsOf(list), list.rows[0].h]).toEqual([["3", "5", "3"], 40]);
    expect([grid.itemAt({ x: 80, y: 70 }), grid.bar.visible]).toEqual(["Birch", true]);
  });

  test.each(["ListBox", "Table", "Grid"])(
    "a %s of a million rows reads no more of its model in a frame than one of a hundred",
    async (kind) => {
      const readsWith = async (length) => {
        const { list, user, screen } = listStage(
          { ListBox, Table, Grid }[kind],
          { drawCell() {} },
          await paintedStage(),
        );
        let reads = 0;
        list.items = { length, at: (index) => ++reads && index };
        list.value = length - 1;
        screen.draw();
        reads = 0;
        user.wheel(5, 50, 3);
        screen.draw();
        return reads;
      };
      expect(await readsWith(1_000_000)).toBe(await readsWith(100));
    },
  );
});

describe("drop boxes and menus", () => {
  test.each([5, 115])("the box and the arrow both open a drop box, which may have no choice (x = %i)", (x) => {
    const { list, user, changes } = listStage(DropBox, { width: 120 });
    expect([list.value, list.text]).toEqual([undefined, undefined]);
    user.click(x, 5);
    expect(list.list.band).toBe(ui.Band.popup);
    user.clickOn(list.list.rows[2]);
    expect([changes, list.text, list.list]).toEqual([["Elm"], "Elm", undefined]);
  });

  test("an open drop box takes the arrow keys and Enter, Escape leaves it as it was, and it closes with its box", () => {
    const { list, user, changes, root } = listStage(DropBox, { width: 120 });
    user.click(5, 5);
    for (const key of ["ArrowDown", "ArrowDown", "Enter", "Enter", "End", "Escape", "Enter"]) user.press(key);
    list.dispose();
    expect([changes, root.children]).toEqual([["Birch"], []]);
  });

  test("a modal menu keeps the keys to itself and goes once a row is picked; one in a window stays", () => {
    const { tree, list, user, sent } = listStage(ListMenu);
    const popup = Object.assign(new ListMenu(tree, { size }), { items: ["Chop", "Pick"] });
    const picked = heard((listener) => [list, popup].map((menu) => menu.onSelect(listener)));
    popup.open({ x: 200, y: 0 });
    user.press("x");
    user.click(205, 25);
    user.click(5, 5);
    user.click(5, 5);
    expect([picked, popup.h, popup.disposed, list.disposed, sent]).toEqual([
      ["Pick", "Ash", "Ash"],
      40,
      true,
      false,
      [],
    ]);
  });
});

describe("searchable lists", () => {
  test("typing narrows the rows whatever the case, Backspace widens them, and Escape shows all", () => {
    const { list, user } = listStage(SearchList);
    user.click(5, 5);
    user.type("BIRx");
    expect(textsOf(list)).toEqual([]);
    user.press("Backspace");
    user.press("End");
    expect([textsOf(list), list.value, list.items]).toEqual([["Birch", "Silver birch"], "Silver birch", TREES]);
    user.press("Escape");
    expect(list.rows.length).toBeGreaterThan(2);
  });

  test("any matcher's yes keeps a row, else any no drops it", () => {
    const { list } = listStage(SearchList);
    list.addMatcher((name) => name === "Yew" || undefined);
    list.addMatcher((name) => (name === "Birch" || name === "Yew" ? false : undefined));
    list.search = "birch";
    expect(textsOf(list)).toEqual(["Silver birch", "Yew"]);
  });
});

describe("grids and tables", () => {
  test("button 1 selects a cell, empty space deselects, other buttons pass through, and addons can read the choice", () => {
    const { root, list, user, changes } = listStage(Grid);
    const behind = box(root, [0, 0, 400, 300]);
    const presses = heard((listener) => behind.listen("down", ({ button }) => listener(button)));
    behind.lower();
    user.click(45, 10);
    expect(ui.WidgetView.of(list).info.value).toBe("Birch");
    user.click(10, 10, { button: 3 });
    user.click(38, 10);
    expect([changes, presses]).toEqual([["Birch", undefined], [3]]);
  });

  test("groups stand under their titles, and an even spread reaches both edges", () => {
    const { list } = listStage(Grid, { spread: true });
    list.groups = [
      { title: "Leafy", items: ["Ash", "Elm"] },
      { title: "Needled", items: ["Yew"] },
    ];
    const at = (x, y) => list.itemAt({ x, y });
    expect([at(6, 10), at(6, 25), at(50, 25), at(103, 25), at(6, 80)]).toEqual([
      undefined,
      "Ash",
      undefined,
      "Elm",
      "Yew",
    ]);
  });

  test("a grid draws only the cells in view, with a placeholder for one that is loading until it arrives", async () => {
    const [drawn, loading] = [[], new Deferred()];
    const options = {
      drawCell: (_, item) => drawn.push(item),
      needs: (item) => (item === "Ash" ? loading : undefined),
    };
    const { screen } = listStage(Grid, options, await paintedStage());
    screen.draw();
    expect(drawn).toEqual(TREES.slice(1, 6));
    loading.resolve();
    screen.draw();
    expect(drawn).toContain("Ash");
  });

  test("a table's stretching columns share what its fixed ones leave", () => {
    const { list, user } = listStage(Table);
    const cell = textRows();
    list.columns = [
      { title: "A", width: 19, cell },
      { title: "B", stretch: 1, cell },
      { title: "C", stretch: 2, cell },
    ];
    expect(list.rows[0].children[0].children.map(({ w }) => w)).toEqual([19, 30, 60]);
    list.resize({ w: 319, h: 300 });
    expect(list.rows[0].children[0].children.map(({ w }) => w)).toEqual([19, 100, 200]);
    user.click(5, 25);
    user.click(5, 5);
    expect(list.value).toBe("Ash");
  });
});
