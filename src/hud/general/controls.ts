import { Button, Checkbox, Label, TextEntry } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";

/** A button this wide is a large one unless the server says otherwise. */
const LARGE_WIDTH = 95;

export const LABEL: WidgetType = {
  create({ tree }, { args }) {
    const widget = new Label(tree, args.string(0), args.has(1) ? { width: args.integer(1) } : undefined);
    return {
      widget,
      messages: {
        set(text) {
          widget.text = text.string(0);
        },
        col(color) {
          widget.color = color.color(0);
        },
      },
    };
  },
};

export const BUTTON: WidgetType = {
  create({ tree }, { args }) {
    const width = args.integer(0);
    const widget = new Button(tree, args.string(1), { width, large: args.flag(2, width >= LARGE_WIDTH) });
    widget.onPress(() => widget.send("activate"));
    return {
      widget,
      messages: {
        ch(caption) {
          widget.text = caption.string(0);
          widget.color = caption.has(1) ? caption.color(1) : undefined;
        },
        dis(disabled) {
          widget.enabled = !disabled.flag(1);
        },
      },
    };
  },
};

export const CHECKBOX: WidgetType = {
  create({ tree }, { args }) {
    const widget = new Checkbox(tree, args.string(0));
    widget.onChange((checked) => widget.send("ch", Number(checked)));
    return {
      widget,
      messages: {
        ch(checked) {
          widget.value = checked.flag(0);
        },
      },
    };
  },
};

export const TEXT_ENTRY: WidgetType = {
  create({ tree }, { args }) {
    const widget = new TextEntry(tree, { width: args.integer(0), text: args.string(1, "") });
    widget.onSubmit((text) => widget.canActivate && widget.send("activate", text));
    return {
      widget,
      messages: {
        settext(text) {
          widget.value = text.string(0);
        },
        pw(secret) {
          widget.secret = secret.flag(0);
        },
        sel: (range) => widget.select(range.integer(0, 0), range.integer(1, widget.value.length)),
        get: () => widget.send("text", widget.value),
      },
    };
  },
};
