import { Progress, Separator, TextEntry, TextLog, Window } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { sizeOf } from "./containers.ts";

export const RULE: WidgetType = {
  create: ({ tree }, { args }) => ({
    widget: new Separator(tree, args.integer(0), args.has(1) ? args.color(1) : undefined),
  }),
};

export const PROGRESS: WidgetType = {
  create({ tree }, { args }) {
    const widget = new Progress(tree, { width: args.integer(0), value: args.real(1, 0) });
    return {
      widget,
      messages: {
        p(fraction) {
          widget.value = fraction.real(0);
        },
      },
    };
  },
};

export const LOG: WidgetType = {
  create({ tree }, { args }) {
    const widget = new TextLog(tree, sizeOf(args, 0));
    return { widget, messages: { apnd: (line) => widget.append(line.string(0)) } };
  },
};

class ChatWindow extends Window {
  override readonly type = "Chatwindow";
}

/** `chat`: a window with a log and a line to type in, for servers that have no game screen. */
export const CHAT_WINDOW: WidgetType = {
  create({ tree }, { args }) {
    const size = sizeOf(args, 0);
    const widget = new ChatWindow(tree, { size, title: "Chat" });
    const entry = new TextEntry(tree, { width: size.w });
    const log = widget.add(new TextLog(tree, { w: size.w, h: size.h - entry.h }));
    widget.add(entry, { x: 0, y: log.h }).onSubmit((line) => {
      widget.send("msg", line);
      entry.value = "";
    });
    widget.onClose(() => widget.send("close"));
    return { widget, messages: { log: (line) => log.append(line.string(0)) } };
  },
};
