import { Button, Checkbox, type Control, faint, Label, Palette, TextEntry } from "../../ui/index.ts";
import type { ServerView, WidgetType } from "../server/view.ts";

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

function buttonView(widget: Button): ServerView {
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
}

export const BUTTON: WidgetType = {
  create({ tree }, { args }) {
    const width = args.integer(0);
    return buttonView(new Button(tree, args.string(1), { width, large: args.flag(2, width >= LARGE_WIDTH) }));
  },
};

export const WRAPPED_BUTTON: WidgetType = {
  create: ({ tree }, { args }) => buttonView(new Button(tree, args.string(1), { width: args.integer(0), wrap: true })),
};

export function checkboxView(widget: Control<boolean>): ServerView {
  widget.onChange((checked) => widget.send("ch", Number(checked)));
  return {
    widget,
    messages: {
      ch(checked) {
        widget.value = checked.flag(0);
      },
    },
  };
}

export const CHECKBOX: WidgetType = {
  create: ({ tree }, { args }) => checkboxView(new Checkbox(tree, args.string(0))),
};

export const TEXT_ENTRY: WidgetType = {
  create({ tree }, { args }) {
    const widget = new TextEntry(tree, { width: args.integer(0), text: args.string(1, "") });
    widget.onSubmit((text) => widget.canActivate && widget.send("activate", text));
    let [marksEdits, edited] = [false, false];
    const setEdited = (now: boolean): void => {
      edited = now;
      widget.invalidate();
    };
    widget.onChange(() => setEdited(true));
    widget.listen("overlay", (painter) => {
      if (marksEdits && edited) painter.outline(0, 0, widget.w, widget.h, faint(Palette.ember, 0.9), 2);
    });
    return {
      widget,
      messages: {
        settext(text) {
          widget.value = text.string(0);
          setEdited(false);
        },
        dshow(flag) {
          marksEdits = flag.flag(0);
          widget.invalidate();
        },
        cmt: () => setEdited(false),
        pw(secret) {
          widget.secret = secret.flag(0);
        },
        sel: (range) => widget.select(range.integer(0, 0), range.integer(1, widget.value.length)),
        get: () => widget.send("text", widget.value),
      },
    };
  },
};
