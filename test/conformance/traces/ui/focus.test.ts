import { expect, test } from "vitest";
import { Widget } from "../../../../src/ui/index.ts";
import { boxIn, pointerOperation, replayTrace } from "./replay.ts";
import { isNotice } from "./rules.ts";

class Probe extends Widget {
  constructor(tree, id, kind, log) {
    super(tree);
    Object.assign(this, { id, log, isField: kind === "field", serverId: id });
    if (this.isField) this.focusable = true;
    if (kind.endsWith("group")) this.makeFocusGroup({ tab: kind === "tabgroup" });
    for (const signal of ["down", "up"]) {
      this.listen(signal, ({ x, y }) => {
        log.push([signal, id, x, y]);
        return this.isField;
      });
    }
  }

  focusChanged(focused) {
    this.log.push([focused ? "got" : "lost", this.id]);
  }

  keyDown({ key }) {
    this.log.push(["key", this.id]);
    return this.isField && key === "a";
  }
}

const FLAGS = { canfocus: "focusable", canactivate: "canActivate", cancancel: "canCancel" };

test("focus, Tab, keys and grabs work as in the official client", () => {
  const counts = replayTrace("focus", ({ tree, log }) => {
    const grabs = new Map();
    tree.onMessage(({ id, name, args }) => log.push(["wdgmsg", id, name, ...args]));
    const act = (op) => {
      const [name, id, ...args] = op;
      const widget = tree.byServerId(id);
      if (name === "add") boxIn(tree.byServerId(args[0]), args.slice(2), new Probe(tree, id, args[1], log));
      else if (name === "destroy") widget.dispose();
      else if (name === "hide" || name === "show") widget.visible = name === "show";
      else if (name === "raise" || name === "lower" || name === "focus") widget[name]();
      else if (name in FLAGS) widget[FLAGS[name]] = args[0];
      else if (name === "key") tree.keyboard.down({ key: id, mods: args[0] });
      else if (name === "grabkeys") grabs.set(id, tree.byServerId(args[0]).grabKeys());
      else if (name === "grabmouse") grabs.set(id, tree.byServerId(args[0]).grabPointer());
      else if (name === "ungrab") grabs.get(id)();
      else return pointerOperation(tree, op);
      return {};
    };
    return {
      perform(op, expected) {
        const observed = { ...act(op), path: tree.focus.path.map(({ id }) => id) };
        if (!expected.notices) return observed;
        const entries = log.splice(0);
        log.push(...entries.filter((entry) => !isNotice(entry)));
        return { ...observed, notices: entries.filter(isNotice).sort() };
      },
    };
  });
  expect(counts.recorded).toBeGreaterThan(0);
});
