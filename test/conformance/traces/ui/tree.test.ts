import { expect, test } from "vitest";
import { Coord, FloatCoord } from "../../../../src/protocol/values/index.ts";
import { DisplayList, PlacementError, placeChild, placementOf, Widget } from "../../../../src/ui/index.ts";
import { nextInOrder, previousInOrder } from "../../../../src/ui/tree/walk.ts";
import { boxIn, pair, point, pointerOperation, replayTrace, size } from "./replay.ts";

const idOf = (widget) => widget?.serverId ?? null;
const kidsOf = (widget) => ({ kids: widget.children.map(idOf) });

class Probe extends Widget {
  constructor(tree, id, mode, log) {
    super(tree);
    Object.assign(this, { id, mode, log, solid: mode > 0, serverId: id });
    this.listen("tick", () => void log.push(id));
    this.own(() => log.push(["dispose", id]));
  }

  added() {
    this.log.push(["added", this.id]);
  }

  parentResized() {
    this.log.push(["presize", this.id]);
  }

  childChanged(child, change) {
    if (change === "removed") this.log.push(["cdestroy", this.id, child.id]);
    if (change === "resized") this.log.push(["cresize", this.id, child.id]);
  }

  draw({ origin, clip }) {
    const [left, top] = [origin.x + clip.x, origin.y + clip.y];
    this.log.push([this.id, origin.x, origin.y, left, top, left + clip.w, top + clip.h]);
  }

  pointerMove() {
    this.log.push(this.id);
  }

  pointerOver({ x, y }) {
    this.log.push([this.id, x, y]);
  }

  interceptPress({ x, y }) {
    this.log.push([this.id, x, y]);
    return this.mode === 2;
  }

  pointerDown() {
    return this.mode === 1;
  }
}

const KINDS = { A: class extends Probe {}, B: class extends Probe {}, S: class extends Probe {}, "*": Widget };

function dump(widget) {
  const { serverId, x, y, w, h, band, visible, children } = widget;
  return [serverId, x, y, w, h, band, visible, children.map(dump)];
}

test("the tree orders, walks, clips and hit-tests as the official client does", () => {
  const counts = replayTrace("tree", ({ tree, log }) => ({
    perform(op) {
      const [name, id, ...args] = op;
      const widget = tree.byServerId(id);
      const parent = widget?.parent;
      switch (name) {
        case "add": {
          const [parentId, kind, mode, x, y, w, h, band] = args;
          const probe = Object.assign(new KINDS[kind](tree, id, mode, log), { band });
          return kidsOf(boxIn(tree.byServerId(parentId), [x, y, w, h], probe).parent);
        }
        case "destroy":
          widget.dispose();
          return kidsOf(parent);
        case "raise":
        case "lower":
          widget[name]();
          return kidsOf(parent);
        case "z":
          widget.band = args[0];
          return kidsOf(parent);
        case "reparent":
          return kidsOf(tree.byServerId(args[0]).add(widget, point(args.slice(1))).parent);
        case "hide":
        case "show":
          widget.visible = name === "show";
          return {};
        case "move":
          return widget.move(point(args));
        case "resize":
          return widget.resize(size(args));
        case "scroll":
          return widget.scrollChildren(point(args));
        case "pack":
          widget.pack();
          return { r: [widget.w, widget.h] };
        case "rchildren":
          return { r: [...widget.descendants(KINDS[args[0]])].map(idOf) };
        case "rootpos":
          return { r: pair(widget.rootBox) };
        case "parentpos":
          return { r: pair(widget.positionIn(tree.byServerId(args[0]))) };
        case "info": {
          const { w, h } = widget.extentOfChildren();
          const [rnext, rprev] = [nextInOrder(widget), previousInOrder(widget)].map(idOf);
          return { r: { tvisible: widget.showing, contentsz: [w, h], rnext, rprev } };
        }
        case "tick":
          return tree.tick(0.01);
        case "draw":
          DisplayList.record(tree.toolkit.text, tree.root, 1, (painter) => painter.widget(tree.root, 0, 0));
          return {};
        case "down": {
          const taker = tree.pointer.down({ x: id, y: args[0], button: args[1], mods: 0 });
          return { r: taker !== undefined, by: idOf(taker) };
        }
        case "hover":
          return { r: tree.pointer.hover({ x: id, y: args[0] }).claimed };
        case "dump":
          return { r: dump(tree.root) };
        default:
          return pointerOperation(tree, op);
      }
    },
  }));
  expect(counts.recorded).toBeGreaterThan(0);
});

function placementValue(argument) {
  if (argument?.c) return new Coord(...argument.c);
  return argument?.f ? new FloatCoord(...argument.f) : argument;
}

test.each(["relpos", "relpos-scaled"])("children are placed as the official client places them (%s)", (file) => {
  const counts = replayTrace(file, ({ tree, scenario, faults }) => {
    for (const [id, parent, x, y, w, h, ...scroll] of scenario.scene) {
      const widget = boxIn(tree.byServerId(parent), [x, y, w, h]);
      widget.serverId = id;
      widget.scrollChildren(point(scroll));
    }
    return {
      perform([, parentId, w, h, args]) {
        const [parent, child, placement] = [
          tree.byServerId(parentId),
          new Widget(tree, { w, h }),
          args.map(placementValue),
        ];
        let error = false;
        try {
          placementOf(parent, child, placement);
        } catch (thrown) {
          error = thrown instanceof PlacementError;
        }
        // Even a bad placement adds the child.
        expect(placeChild(parent, child, placement).parent).toBe(parent);
        child.dispose();
        if (error) faults.length = 0;
        return error ? { error } : { r: pair(child) };
      },
    };
  });
  expect(counts.recorded).toBeGreaterThan(0);
});
