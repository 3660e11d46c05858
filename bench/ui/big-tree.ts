import { Widget } from "../../src/ui/index.ts";

class Leaf extends Widget {
  pointerDown() {
    return true;
  }
}

/** The 5,000-widget tree: 50 panels of 9 rows of 10 leaves, which take presses. Gives the leaves. */
export function growBigTree(tree, drawLeaf) {
  const LeafKind = drawLeaf ? class extends Leaf {} : Leaf;
  if (drawLeaf) LeafKind.prototype.draw = drawLeaf;
  const leaves = [];
  for (let p = 0; p < 50; p++) {
    const panel = tree.root.add(new Widget(tree, { w: 100, h: 150 }), {
      x: 100 * (p % 10),
      y: 150 * Math.floor(p / 10),
    });
    for (let j = 0; j < 9; j++) {
      const row = panel.add(new Widget(tree, { w: 100, h: 16 }), { x: 0, y: 16 * j });
      for (let k = 0; k < 10; k++) leaves.push(row.add(new LeafKind(tree, { w: 10, h: 16 }), { x: 10 * k, y: 0 }));
    }
  }
  return leaves;
}
