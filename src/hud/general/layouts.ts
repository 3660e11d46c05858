import type { Value } from "../../protocol/values/index.ts";
import { evaluatePosition, placeChild, type Tree, Widget } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";

/** Fills its parent, and makes chosen children fill it. */
class FillingBox extends Widget {
  readonly filling = new WeakSet<Widget>();

  override added(): void {
    this.parentResized();
  }

  override parentResized(): void {
    if (this.parent) this.resize(this.parent.contentSize);
  }

  override resized(): void {
    for (const child of this.children) if (this.filling.has(child)) child.resize(this);
  }
}

export const FILLING_BOX: WidgetType = {
  create({ tree }) {
    const widget = new FillingBox(tree);
    return {
      widget,
      place(child, { placement }) {
        if (placement.values[0] !== "fill") return void placeChild(widget, child, placement.values);
        widget.filling.add(child);
        child.resize(widget);
        widget.add(child);
      },
    };
  },
};

/** As large as its children, and where its own expression says. */
class AlignedBox extends Widget {
  override readonly type = "AlignPanel";

  constructor(
    tree: Tree,
    private readonly expression: string,
    private readonly operands: readonly Value[],
  ) {
    super(tree);
  }

  override added(): void {
    this.parentResized();
  }

  override childChanged(): void {
    this.pack();
    this.parentResized();
  }

  override parentResized(): void {
    if (this.parent) this.move(evaluatePosition(this.expression, this.operands, this, this));
  }
}

export const ALIGNED_BOX: WidgetType = {
  create: ({ tree }, { args }) => ({
    widget: new AlignedBox(tree, args.string(0), args.values.slice(1)),
    arranges: true,
  }),
};

/** A row or a column in an order of its own, which the stacking of its children does not change. */
class Line extends Widget {
  override readonly type: string;
  order: Widget[] = [];

  constructor(
    tree: Tree,
    private readonly horizontal: boolean,
    private readonly gap: number,
  ) {
    super(tree);
    this.type = horizontal ? "HPack" : "VPack";
  }

  /** `indent` is across the line. */
  insert(child: Widget, index: number, indent: number): void {
    this.order.splice(index, 0, child);
    this.add(child, this.horizontal ? { x: 0, y: indent } : { x: indent, y: 0 });
  }

  override childChanged(child: Widget, change: string): void {
    if (change === "moved") return;
    if (change === "removed") this.order = this.order.filter((other) => other !== child);
    let along = 0;
    for (const next of this.order) {
      next.move(this.horizontal ? { x: along, y: next.y } : { x: next.x, y: along });
      along += (this.horizontal ? next.w : next.h) + this.gap;
    }
    this.pack();
  }
}

export const LINE: WidgetType = {
  create({ tree }, { args }) {
    const widget = new Line(tree, args.flag(0), args.integer(1, 0));
    /** A neighbour that is gone leaves the end of the line. */
    const indexOf = (id: number): number => {
      const index = widget.order.findIndex(({ serverId }) => serverId === id);
      return index < 0 ? widget.order.length : index;
    };
    return {
      widget,
      arranges: true,
      place(child, { placement }) {
        const [code = "l".charCodeAt(0)] = placement.values;
        const form = typeof code === "number" ? String.fromCharCode(code) : undefined;
        if (form === "l") widget.insert(child, widget.order.length, placement.integer(1, 0));
        else if (form === "i") widget.insert(child, placement.integer(1), placement.integer(2, 0));
        else if (form === "a") widget.insert(child, indexOf(placement.integer(1)) + 1, placement.integer(2, 0));
        else if (form === "b") widget.insert(child, indexOf(placement.integer(1)), placement.integer(2, 0));
        else placeChild(widget, child, placement.values);
      },
    };
  },
};
