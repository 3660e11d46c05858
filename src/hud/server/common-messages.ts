import type { Pending } from "../../base/pending.ts";
import type { Args } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import { KeyMatch, quoteMarkup, type Tip, type Widget } from "../../ui/index.ts";
import { cursorResource, showCursor } from "./cursor.ts";
import { runExtension, servedCodeNeeded } from "./served-messages.ts";
import type { HudContext } from "./view.ts";

type Handler = (widget: Widget, args: Args, context: HudContext) => void;

/** What the server can say to a widget of any type. */
export const COMMON_MESSAGES: Readonly<Record<string, Handler>> = {
  tabfocus: (widget, args) => widget.makeFocusGroup({ tab: args.flag(0) }),
  act(widget, args) {
    widget.canActivate = args.flag(0);
  },
  cancel(widget, args) {
    widget.canCancel = args.flag(0);
  },
  autofocus(widget, args) {
    widget.autoFocus = args.flag(0);
  },
  focus(widget, args) {
    if (args.integer(0) < 0) return widget.focusOn(undefined);
    const target = widget.tree.byServerId(args.integer(0));
    if (target?.focusable) widget.focusOn(target);
  },
  pack: (widget) => widget.pack(),
  z(widget, args) {
    widget.band = args.integer(0);
  },
  show(widget, args) {
    widget.visible = args.flag(0);
  },
  tip(widget, args, context) {
    const resource = tipResource(context, args);
    if (!resource) widget.tooltip = args.string(0);
    else if (resource.value) widget.tooltip = describe(resource.value, args.flag(1, false));
    else throw resource.error ?? new Error("its resource never arrived");
  },
  gk(widget, args) {
    const key = KeyMatch.fromServer(args.integer(0));
    widget.hotkey = args.has(1)
      ? widget.tree.toolkit.keys.define(`wgk/${args.string(1)}`, key, args.integer(2, 0))
      : key;
  },
  curs: showCursor,
  ext: runExtension,
};

/** The official client lets these three ignore the common messages, so a server may count on that. */
export const DEAF_KINDS: ReadonlySet<string> = new Set(["log", "speedget", "sm"]);

/** What a common message, or the root's `msg2`, has to wait for. */
export function neededFor(name: string, args: Args, context: HudContext): Pending<unknown> | undefined {
  if (name === "tip") return tipResource(context, args);
  return name === "curs" ? cursorResource(context, args) : servedCodeNeeded(name, args, context);
}

function describe(resource: Resource, titled: boolean): Tip | undefined {
  const title = titled ? quoteMarkup(resource.first("tooltip")?.text ?? "") : "";
  const markup = [title && `$b{${title}}`, resource.first("pagina")?.text].filter(Boolean).join("\n\n");
  return markup === "" ? undefined : { markup };
}

/** A `tip` is plain text, or the description in a resource. */
function tipResource({ game }: HudContext, args: Args): Pending<Resource> | undefined {
  return typeof args.values[0] === "string" ? undefined : game.resources.load(args.resource(0));
}
