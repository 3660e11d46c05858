import type { Size } from "../../../base/geometry.ts";
import type { Cancel, Disposable } from "../../../base/owner.ts";
import type * as ui from "../../../ui/index.ts";
import { fields, optional } from "../../core/checks.ts";
import type { Scope } from "../../core/scope.ts";
import { CharacterStore, Store } from "../../data/index.ts";
import { canPack, isStack } from "../build/surfaces.ts";
import { claimOn, findClaim } from "../widget/claims.ts";
import { coordinate, length, refuse, sessionOf } from "../widget/reach.ts";
import { type Box, type Place, POSITION, resize, SIZE } from "./geometry.ts";
import { type Gesture, onGesture } from "./gestures.ts";
import { setLevel } from "./levels.ts";

/** Names are the addon's own words. */
const MAX_NAME_LENGTH = 200;

/** The widgets that one caller remembers. */
class Memories {
  readonly all = new Set<Memory>();
}

/** A record has only what was moved or sized after the widget was first remembered. The rest stays the addon's to say. */
interface Saved {
  readonly drag?: Place;
  readonly resize?: Box;
}

const SAVED = fields<Saved>({
  drag: optional(
    fields<Place>({ x: coordinate, y: coordinate, screen: optional(fields<Size>({ w: length, h: length })) }),
  ),
  resize: optional(fields<Box>({ w: length, h: optional(length) })),
});

/** Keeps a widget's place and box in the preferences. */
class Memory implements Disposable {
  readonly #stops: Cancel[];

  /** There is no `key` for a character that is not in the world yet. */
  constructor(
    readonly scope: Scope,
    readonly widget: ui.Widget,
    readonly name: string,
    private readonly key: string | undefined,
  ) {
    const { drag, resize: box } = this.#read();
    if (box?.h && !isStack(widget) && !(canPack(widget) && widget.packed)) resize(scope, widget, box);
    if (drag && !isStack(widget.parent)) setLevel(scope, widget, POSITION, drag);
    scope.single(Memories).all.add(this);
    this.#stops = (["drag", "resize"] as const).map((part) =>
      onGesture(scope, widget, part, () => this.save(part, true)),
    );
  }

  /** A part that is no longer `chosen` is taken out of the record. */
  save(part: Gesture, chosen: boolean): void {
    const value = chosen ? (part === "drag" ? POSITION : SIZE).read(this.widget) : undefined;
    this.write(JSON.stringify({ ...this.#read(), [part]: value }));
  }

  write(record: string | undefined): void {
    const { preferences } = this.widget.tree.toolkit;
    if (this.key && preferences.get(this.key) !== record) preferences.set(this.key, record);
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.scope.single(Memories).all.delete(this);
  }

  /** A record that cannot be read counts as none. */
  #read(): Saved {
    try {
      const saved: unknown = JSON.parse((this.key && this.widget.tree.toolkit.preferences.get(this.key)) ?? "{}");
      return SAVED.accepts(saved, this.scope.language) ? saved : {};
    } catch {
      return {};
    }
  }
}

/** Without a name, forgets the widget and deletes its record. */
export function remember(scope: Scope, widget: ui.Widget, name: string | undefined, store: unknown): void {
  const claim = claimOn(scope, widget);
  if (name === undefined) {
    claim.get<Memory>(Memory)?.write(undefined);
    claim.release(Memory);
    return;
  }
  if (!widget.parent) refuse("remember", "the top of a tree is the screen");
  if (name.length > MAX_NAME_LENGTH) refuse("remember", `a name may have at most ${MAX_NAME_LENGTH} characters`);
  for (const other of scope.single(Memories).all) {
    const clashes = other.name === name && other.widget !== widget && other.widget.tree === widget.tree;
    if (clashes) refuse("remember", `another widget is remembered as "${name}"`);
  }
  const whose = ownerOf(scope, widget, store);
  if (!whose) scope.log(`"${name}" has no saved place yet, since its character is not in the world`);
  claim.release(Memory);
  const key = whose && `addon/${scope.caller.name}/place/${JSON.stringify([...whose, name])}`;
  claim.hold(Memory, new Memory(scope, widget, name, key));
}

/** The world and the character whose record it is, or nothing if it is everyone's. */
function ownerOf(scope: Scope, widget: ui.Widget, store: unknown): unknown[] | undefined {
  const isNamed = store instanceof CharacterStore;
  const session = isNamed ? CharacterStore.sessionOf(store) : sessionOf(scope, widget);
  const screen = session?.game.screen;
  if (isNamed && !screen) refuse("remember", "that store's character is not in the world");
  return store instanceof Store || !session ? [] : screen && [screen.worldId, screen.character];
}

export function rememberedName(scope: Scope, widget: ui.Widget | undefined): string | undefined {
  return findClaim(scope, widget)?.get<Memory>(Memory)?.name;
}

/** For an addon's own write, which is kept as the player's gesture would be. */
export function saveWrite(scope: Scope, widget: ui.Widget, part: Gesture, chosen: boolean): void {
  findClaim(scope, widget)?.get<Memory>(Memory)?.save(part, chosen);
}
