import type { Cancel, Disposable } from "../../../base/owner.ts";
import type * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { CharacterStore, Store } from "../../data/index.ts";
import { builtBy } from "../build/built.ts";
import { canPack, isStack } from "../build/surfaces.ts";
import { claimOn, findClaim } from "../widget/claims.ts";
import { coordinate, length, refuse, sessionOf } from "../widget/reach.ts";
import { POSITION, resize, SIZE } from "./geometry.ts";
import { onGesture } from "./gestures.ts";
import { levelOf, setLevel } from "./levels.ts";

/** Names are the addon's own words. */
const MAX_NAME_LENGTH = 200;

/** The widgets that one caller remembers. */
class Memories {
  readonly all = new Set<Memory>();
}

/** Keeps a widget's place in the preferences, as `x y screenWidth screenHeight w h`. What is not known is 0. */
class Memory implements Disposable {
  readonly #stops: Cancel[];

  /** There is no `key` for a character that is not in the world yet. */
  constructor(
    readonly scope: Scope,
    readonly widget: ui.Widget,
    readonly name: string,
    readonly key: string | undefined,
  ) {
    scope.single(Memories).all.add(this);
    this.#recall();
    this.#stops = (["drag", "resize"] as const).map((gesture) => onGesture(scope, widget, gesture, () => this.save()));
  }

  save(): void {
    const { scope, widget } = this;
    const { x, y, screen } = POSITION.read(widget);
    const isOwnBox = builtBy(scope, widget) && canPack(widget) && !widget.packed;
    const box = isOwnBox ? widget.contentSize : levelOf(scope, widget, SIZE);
    this.write([x, y, screen?.w, screen?.h, box?.w, box?.h].map((part) => part ?? 0).join(" "));
  }

  write(record: string | undefined): void {
    const { preferences } = this.widget.tree.toolkit;
    if (this.key && preferences.get(this.key) !== record) preferences.set(this.key, record);
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.scope.single(Memories).all.delete(this);
  }

  #recall(): void {
    const { scope, widget, key } = this;
    const parts = (key && widget.tree.toolkit.preferences.get(key)?.split(" ").map(Number)) || [];
    const isSound = (part: number, index: number) => (index < 2 ? coordinate : length).accepts(part, scope.language);
    if (parts.length !== 6 || !parts.every(isSound)) return;
    const [x, y, screenWidth, screenHeight, w, h] = parts as [number, number, number, number, number, number];
    if (w > 0 && h > 0 && !isStack(widget) && !(canPack(widget) && widget.packed)) resize(scope, widget, { w, h });
    if (isStack(widget.parent)) return;
    const isOnScreen = screenWidth > 0 && POSITION.read(widget).screen !== undefined;
    setLevel(scope, widget, POSITION, isOnScreen ? { x, y, screen: { w: screenWidth, h: screenHeight } } : { x, y });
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

export function savePlace(scope: Scope, widget: ui.Widget): void {
  findClaim(scope, widget)?.get<Memory>(Memory)?.save();
}
