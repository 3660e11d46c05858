import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { builtBy } from "../build/built.ts";
import { refuse } from "../widget/reach.ts";
import { SIZE } from "./geometry.ts";
import { type Aspect, setLevel } from "./levels.ts";

const CAPTION: Aspect<string> = {
  read: (widget) => widget.text ?? "",
  write(widget, caption) {
    if (widget.text === caption) return;
    if (widget instanceof ui.Window) widget.title = caption;
    else (widget as ui.Label).text = caption;
  },
  overwrittenBy: "identity",
};

export function setCaption(scope: Scope, widget: ui.Widget, verb: "text" | "title", caption: string | undefined): void {
  const isWindow = widget instanceof ui.Window;
  if (verb === "title" && !isWindow) refuse(verb, "only a window has a title; see text");
  if (verb === "text" && !hasCaption(widget)) {
    const instead = isWindow ? "; see title" : widget instanceof ui.TextEntry ? "; see value" : "";
    refuse(verb, `a ${widget.type} has no text to write${instead}`);
  }
  if (!builtBy(scope, widget)) {
    setLevel(scope, widget, CAPTION, caption);
    return;
  }
  if (widget instanceof ui.Label) setLevel(scope, widget, SIZE, undefined);
  CAPTION.write(widget, caption ?? "");
}

function hasCaption(widget: ui.Widget): boolean {
  const isCaptioned = widget instanceof ui.Label || widget instanceof ui.Button || widget instanceof ui.Checkbox;
  return isCaptioned && !["IButton", "ICheckBox", "SetButton", "RadioButton"].includes(widget.type);
}
