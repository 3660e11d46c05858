import type { Size } from "../../base/geometry.ts";
import type { Args } from "../../protocol/values/index.ts";
import { ScrollPort, Widget, Window } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";

export function sizeOf(args: Args, index: number): Size {
  const { x, y } = args.coord(index);
  return { w: x, h: y };
}

class CentredBox extends Widget {
  override added(): void {
    this.parentResized();
  }

  override resized(): void {
    this.parentResized();
  }

  override parentResized(): void {
    if (this.parent) this.move({ x: (this.parent.w - this.w) >> 1, y: (this.parent.h - this.h) >> 1 });
  }
}

export const BOX: WidgetType = { create: ({ tree }, { args }) => ({ widget: new Widget(tree, sizeOf(args, 0)) }) };

export const CENTRED_BOX: WidgetType = {
  create: ({ tree }, { args }) => ({ widget: new CentredBox(tree, sizeOf(args, 0)) }),
};

export const SCROLL_PANE: WidgetType = {
  create({ tree }, { args }) {
    const widget = new ScrollPort(tree, sizeOf(args, 0));
    return { widget, messages: { wpack: () => widget.packWidth() } };
  },
};

export const WINDOW: WidgetType = {
  create({ tree }, { args }) {
    const widget = new Window(tree, { size: sizeOf(args, 0), title: args.string(1, ""), large: args.flag(2, false) });
    widget.onClose(() => widget.send("close"));
    return {
      widget,
      messages: {
        cap(caption) {
          widget.title = caption.string(0, "");
        },
        dhide(hidden) {
          widget.framed = !hidden.flag(0);
        },
      },
    };
  },
};
