import * as ui from "../../../ui/index.ts";
import { type Check, check } from "../../core/checks.ts";
import { ApiError } from "../../core/handle.ts";
import type { SessionHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";

/** Refuses a verb of the Widget handle. */
export function refuse(verb: string, reason: string): never {
  throw new ApiError(`Widget.${verb}: ${reason}.`);
}

/** Sealed widgets, such as the consent dialog, do not exist for addons. */
export function mayReach(scope: Scope, widget: ui.Widget): boolean {
  return !(scope.caller.addon && widget.underSeal);
}

export function sessionOf(scope: Scope, widget: ui.Widget | undefined): SessionHost | undefined {
  return widget && scope.client.sessions.find(({ tree }) => tree === widget.tree);
}

/** Whether its parent is the screen: the top of a tree, or the HUD. */
export function isTopLevel({ parent }: ui.Widget): boolean {
  return parent !== undefined && (!parent.parent || parent.type === "GameUI");
}

/** Regions stand for hand-painted parts of the HUD. Only their roles have a dot. */
export function isRegion(widget: ui.Widget): boolean {
  return widget.role?.includes(".") === true;
}

export function matchesIn(scope: Scope, top: ui.Widget | undefined, selector: string): ui.Widget[] {
  const parsed = new ui.Selector(selector);
  return top ? parsed.allIn(top).filter((widget) => mayReach(scope, widget)) : [];
}

/** Pages of text. A caption is laid out whole, each time that it or a rule changes. */
const MAX_CAPTION_LENGTH = 16_384;

export const caption: Check<string> = check(
  `a string of at most ${MAX_CAPTION_LENGTH} characters`,
  (value) => typeof value === "string" && value.length <= MAX_CAPTION_LENGTH,
);

/** Far beyond any screen, and well within the toolkit's 32 bits. */
const MAX_PIXELS = 1_000_000;

export const coordinate: Check<number> = pixels(-MAX_PIXELS);
export const length: Check<number> = pixels(0);

function pixels(least: number): Check<number> {
  return check(
    `a whole number of pixels from ${least} to ${MAX_PIXELS}`,
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= MAX_PIXELS,
  );
}
