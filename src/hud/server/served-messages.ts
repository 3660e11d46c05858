import { chain, type Pending, ready } from "../../base/pending.ts";
import { Inspections } from "../../game/models/served/inspections.ts";
import type { Args } from "../../protocol/values/index.ts";
import { ServedRegistry } from "../../resources/served.ts";
import type { Widget } from "../../ui/index.ts";
import type { HudContext } from "./view.ts";

/** What the common message `ext` runs, given the arguments after its resource. No such code is publicly known. */
export const EXTENSIONS = new ServedRegistry<(widget: Widget, args: Args, context: HudContext) => void>("uimsg", []);

/** What the root's `msg2` says, given the arguments after its resource. */
export const NOTICE_FORMATS = new ServedRegistry<(args: Args, context: HudContext) => string>("msg", [
  {
    names: ["ui/inspect"],
    native(args, { game }) {
      const text = args.string(1);
      game.models.shared(Inspections).add(args.objectId(0), text, args.flag(2, false));
      return text;
    },
  },
]);

/** A known name needs only its binding. */
export function servedCodeNeeded(name: string, args: Args, { game }: HudContext): Pending<unknown> | undefined {
  const registry = name === "ext" ? EXTENSIONS : name === "msg2" ? NOTICE_FORMATS : undefined;
  if (!registry) return undefined;
  const { resources } = game;
  return chain<{ name: string }, unknown>(resources.ref(args.resource(0)), (ref) =>
    registry.named(ref.name) ? ready(ref) : resources.load(args.resource(0)),
  );
}

/** Code that is not known is listed as a problem. */
function recognise<T>(registry: ServedRegistry<T>, args: Args, { game, tree }: HudContext): T | undefined {
  const key = args.resource(0);
  const name = game.resources.nameOf(key) ?? "an unnamed resource";
  const named = registry.named(name);
  const resource = named ? undefined : game.resources.load(key).value;
  const native = named ?? (resource && registry.find(resource));
  if (!native) tree.report(`${name} (${registry.role})`, new Error("this client does not know this code"));
  return native;
}

export function runExtension(widget: Widget, args: Args, context: HudContext): void {
  recognise(EXTENSIONS, args, context)?.(widget, args.from(1), context);
}

/** Of unknown code, the string arguments are shown. */
export function postServedNotice(args: Args, context: HudContext): void {
  const format = recognise(NOTICE_FORMATS, args, context);
  const text = format?.(args.from(1), context) ?? args.values.filter((value) => typeof value === "string").join(" ");
  if (text !== "") context.notices.post({ text, isError: false });
}
