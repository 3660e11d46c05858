import type { Cancel } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";
import { Binding } from "../../client/keys/binding.ts";
import { Option } from "../../client/options/option.ts";
import { type Check, either, handleOf } from "../../core/checks.ts";
import { claimOn, findClaim } from "../widget/claims.ts";
import { refuse } from "../widget/reach.ts";
import type { Built } from "./built.ts";
import { setRows } from "./lists.ts";
import { readOwnValue, writeOwnValue } from "./values.ts";

export const bindable: Check<Option | Binding> = either(handleOf(Option, "an Option"), handleOf(Binding, "a Binding"));

interface Bond {
  readonly target: Option | Binding;
  readonly dispose: Cancel;
}

export function boundTo({ scope, widget }: Built): Option | Binding | undefined {
  return findClaim(scope, widget)?.get<Bond>(bind)?.target;
}

export function bind(built: Built, target: Option | Binding | undefined): void {
  const claim = claimOn(built.scope, built.widget);
  if (!target) {
    claim.release(bind);
    return;
  }
  const join = target instanceof Option ? optionJoiner(built, target) : keyJoiner(built, target);
  claim.release(bind);
  claim.hold<Bond>(bind, { target, dispose: join() });
}

function typeTakenBy(widget: ui.Widget): string | undefined {
  if (widget instanceof ui.Checkbox) return "boolean";
  if (widget instanceof ui.Slider) return "number";
  if (widget instanceof ui.DropBox || widget instanceof ui.RadioGroup) return "choice";
  return widget instanceof ui.TextEntry ? "text" : undefined;
}

/** Refuses now, or gives what makes the bond. */
function optionJoiner(built: Built, option: Option): () => Cancel {
  const { widget } = built;
  const taken = typeTakenBy(widget) ?? refuse("bind", `a ${widget.type} cannot show an option`);
  if (taken !== option.type()) refuse("bind", `a ${widget.type} shows a ${taken} option, not a ${option.type()} one`);
  return () => {
    const { min, max, choices } = Option.limitsOf(option);
    if (widget instanceof ui.Slider) widget.setRange(min!, max!);
    if (choices) setRows(built, [...choices], [...choices]);
    // Writing an entry's own text back would move its caret.
    const show = (): void => void (readOwnValue(built) === option.value() || writeOwnValue(built, option.value()));
    show();
    const stops = [Option.watch(option, show), built.edited.event(() => option.value(readOwnValue(built) as never))];
    return () => {
      for (const stop of stops) stop();
    };
  };
}

function keyJoiner({ widget }: Built, binding: Binding): () => Cancel {
  if (!(widget instanceof ui.KeyButton)) refuse("bind", "only a key button shows a Binding");
  if (!Binding.isOwn(binding)) {
    refuse("bind", "it takes a hotkey that this addon has declared; the player sets all others in Options");
  }
  return () => {
    widget.binding = Binding.keyBindingOf(binding);
    return () => {
      widget.binding = undefined;
    };
  };
}
