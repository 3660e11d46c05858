import { expect, test } from "vitest";
import { ListBox, Scrollbar, ScrollPort, Slider, Widget } from "../../../../src/ui/index.ts";
import { boxIn, pair, point, pointerOperation, replayTrace, size } from "./replay.ts";
import { editItems } from "./rules.ts";

test("sliders and scrollbars follow the pointer and step as the official ones do", () => {
  const counts = replayTrace("slider", ({ tree, scenario, log }) => {
    const { kind, at, len, min, max, val } = scenario;
    const control = new (kind === "hslider" ? Slider : Scrollbar)(tree, { length: len, min, max, value: val });
    tree.root.add(control, point(at));
    expect([control.w, control.h]).toEqual(scenario.size);
    control.onChange((value) => log.push(["changed", value]));
    control.onCommit((value) => log.push(["fchanged", value]));
    const act = (op) => {
      const [name, ...args] = op;
      if (name === "resize")
        return control.resize(size(kind === "hslider" ? [args[0], control.h] : [control.w, args[0]]));
      if (name === "range") return control.setRange(...args);
      return name === "ch" || name === "chf" ? control.step(args[0]) : pointerOperation(tree, op);
    };
    return {
      perform: (op) => ({ ...act(op), val: control.value }),
      restore(recorded) {
        control.value = recorded.val;
      },
    };
  });
  expect(counts.recorded).toBeGreaterThan(0);
});

test("a scroll port scrolls and hit-tests as the official one does", () => {
  const counts = replayTrace("scrollport", ({ tree, scenario, log }) => {
    const port = tree.root.add(new ScrollPort(tree, size(scenario.size)), point(scenario.at));
    const { bar, content } = port;
    const act = (op) => {
      const [name, ...args] = op;
      if (name === "add") {
        const child = boxIn(port, args.slice(1));
        child.serverId = args[0];
        child.pointerDown = ({ x, y }) => log.push([args[0], x, y]) > 0;
        return {};
      }
      if (name === "resize") {
        port.resize(size(args));
        return { bar: [bar.x, bar.y, bar.w, bar.h], cont: [content.w, content.h] };
      }
      return name === "rootpos" ? { r: pair(tree.byServerId(args[0]).rootBox) } : pointerOperation(tree, op);
    };
    return {
      perform: (op) => ({ ...act(op), s: [bar.max, bar.value, content.scrollY] }),
      restore(recorded) {
        bar.value = recorded.s[1];
      },
    };
  });
  expect(counts.recorded).toBeGreaterThan(0);
});

test("a list box builds rows, scrolls and selects as the official one does", () => {
  const counts = replayTrace("listbox", ({ tree, scenario, log }) => {
    const builtAt = new WeakMap();
    const row = (_, { size: rowSize, index }) => {
      const widget = new Widget(tree, rowSize);
      builtAt.set(widget, index);
      return widget;
    };
    const list = new ListBox(tree, { size: size(scenario.size), rowHeight: scenario.itemh, gap: scenario.marg, row });
    const items = Array.from({ length: scenario.count }, (_, index) => index + 1);
    tree.root.add(list, point(scenario.at)).items = items;
    list.onChange((item) => log.push(["change", item ?? null]));

    let ticked = [];
    const tick = ({ rowsRebuilt }) => {
      tree.tick(0.01);
      const { rows } = list;
      const made = rows.filter((row) => !ticked.includes(row)).map((row) => [row.item, builtAt.get(row.children[0])]);
      const gone = ticked.filter((row) => row.disposed).map((row) => row.item);
      ticked = [...rows];
      const unlessEmpty = (entries) => (entries.length > 0 ? entries : undefined);
      const turnover = rowsRebuilt
        ? { rowsRebuilt }
        : { made: unlessEmpty(made), gone: unlessEmpty(gone.sort((a, b) => a - b)) };
      return { rows: rows.map(({ item, y }) => [item, y]), roww: rows[0]?.w, ...turnover };
    };
    const act = (op, expected) => {
      const [name, ...args] = op;
      if (name === "tick" || name === "frame") return tick(expected);
      if (editItems(items, op)) return list.refresh();
      if (name === "resize") return list.resize(size(args));
      if (name === "reset") return list.rebuild();
      if (name === "display") return list.reveal(args[0]);
      if (name !== "scrollval") return pointerOperation(tree, op);
      list.bar.value = args[0];
      return {};
    };
    return {
      perform: (op, expected) => ({ ...act(op, expected), s: [list.bar.value, list.bar.max, list.value ?? null] }),
      restore({ s: [offset, , chosen] }) {
        list.bar.value = offset;
        list.value = chosen ?? undefined;
      },
    };
  });
  expect(counts.recorded).toBeGreaterThan(0);
});
