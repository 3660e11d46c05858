import { MAX_GROUP } from "../../../game/models/social/kin.ts";
import { GroupSelector } from "../../../hud/social/controls.ts";
import * as ui from "../../../ui/index.ts";
import { spellKey } from "../../client/keys/key-strings.ts";
import { between, boolean, type Check, number, whole } from "../../core/checks.ts";
import type { Scope } from "../../core/scope.ts";
import { caption, refuse } from "../widget/reach.ts";
import type { Built } from "./built.ts";
import type { Entry } from "./lists.ts";

export function isRange(widget: ui.Widget | undefined): widget is ui.Slider | ui.Scrollbar {
  return widget instanceof ui.Slider || widget instanceof ui.Scrollbar;
}

/** The lists that hold a pick. */
export function isPicker(widget: ui.Widget): widget is ui.ListBox<unknown> | ui.DropBox<unknown> {
  return widget instanceof ui.DropBox || (widget instanceof ui.ListBox && !(widget instanceof ui.ListMenu));
}

/** The value of a control that holds a plain one. A password reads as nothing. */
export function readPlainValue(widget: ui.Widget): boolean | number | string | undefined {
  if (widget instanceof ui.KeyButton) return widget.binding && spellKey(widget.binding.key);
  if (widget instanceof ui.TextEntry) return widget.text;
  return widget instanceof ui.Progress || checkFor(widget) ? (widget as ui.Control<string>).value : undefined;
}

function checkFor(widget: ui.Widget): Check<unknown> | undefined {
  if (widget instanceof ui.Checkbox || widget instanceof ui.ImageCheckbox) return boolean;
  if (widget instanceof ui.TextEntry || widget instanceof ui.RadioGroup) return caption;
  if (widget instanceof GroupSelector) return whole(0, MAX_GROUP);
  return isRange(widget) ? number : undefined;
}

/** Gives the control, if it holds plain values and can hold this one. Refuses otherwise. */
export function requireFit({ language }: Scope, widget: ui.Widget, value: unknown): ui.Control<unknown> {
  if (widget instanceof ui.KeyButton) refuse("value", "a key button shows its binding's key: see Binding.key");
  const fits = widget instanceof ui.Progress ? between(0, 1) : checkFor(widget);
  if (!fits) refuse("value", `a ${widget.type} holds nothing`);
  if (!fits.accepts(value, language)) refuse("value", `a ${widget.type} holds ${fits.expected}`);
  if (widget instanceof ui.RadioGroup && !widget.labels.includes(value as string)) {
    refuse("value", `it should be one of the rows: ${widget.labels.join(", ")}`);
  }
  return widget as ui.Control<unknown>;
}

function holdsEntries(widget: ui.Widget): widget is ui.ListBox<Entry> | ui.DropBox<Entry> {
  return isPicker(widget) && !(widget instanceof ui.Table);
}

export function readOwnValue({ widget }: Built): unknown {
  return holdsEntries(widget) ? widget.value?.value : readPlainValue(widget);
}

export function writeOwnValue({ scope, widget }: Built, value: unknown): void {
  if (!holdsEntries(widget)) {
    requireFit(scope, widget, value).value = value;
    return;
  }
  const entry = (widget.items as Entry[]).find((candidate) => candidate.value === value);
  widget.value = entry ?? refuse("value", "it should be one of the rows, the very value that rows was given");
  if (widget instanceof ui.ListBox) widget.reveal();
}
