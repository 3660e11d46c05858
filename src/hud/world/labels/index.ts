import { lerp, type Point } from "../../../base/geometry.ts";
import { FLOATING_NUMBER, readFloatingNumber } from "../../../game/world/floating-number.ts";
import { Change, type GameObject, type Overlay } from "../../../game/world/game-object.ts";
import { type ServedAttributes, servedAttributesOf } from "../../../game/world/served-attributes.ts";
import { Widget } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { mayHaveName, nameOf } from "./names.ts";
import { SpeechBubble } from "./speech.ts";
import { Tag } from "./tag.ts";

/** World units above an object's feet. A number starts at the chest. */
const Height = { name: 19, number: 9 } as const;
/** A number rises by so many pixels in its life. */
const Floating = { milliseconds: 2000, rise: 22, fontScale: 1.25 } as const;
/** A crowded market or a large battle shows about a hundred of each kind. Past this, new ones are left out. */
const MAX_LABELS = 500;
const LABELLED = Change.speech | Change.resourceAttributes | Change.overlays;

/** The pixel of a place `height` world units above an object's feet. */
export type Project = (object: GameObject, height: number) => Point | undefined;

interface Rising {
  readonly overlay: Overlay;
  readonly tag: Tag;
  /** By the clock. */
  readonly since: number;
}

/** What is written over objects: speech, names and floating numbers. */
export class ObjectLabels extends Widget {
  override passThrough = true;
  readonly #bubbles = new Map<GameObject, SpeechBubble>();
  readonly #names = new Map<GameObject, { readonly attributes: ServedAttributes; readonly tag: Tag }>();
  /** Oldest first. */
  readonly #numbers = new Map<GameObject, Rising[]>();
  /** The objects whose labels are out of date, and since when. A session that is not on screen only lists them. */
  readonly #stale = new Map<GameObject, number>();

  constructor(private readonly context: Pick<HudContext, "tree" | "game">) {
    super(context.tree);
    const { objects, resources } = context.game.world;
    const noteAll = (): void => {
      for (const object of objects) this.#noteIfLabelled(object);
    };
    noteAll();
    this.own(objects.onAdd((object) => this.#noteIfLabelled(object)));
    this.own(objects.onChange(({ object, changes }) => changes & LABELLED && this.#note(object)));
    this.own(objects.onRemove((object) => this.#forget(object)));
    // An attribute or an overlay may come before the name of its resource.
    this.own(
      resources.onBind((id) => /^ui\/(obj\/|croster)|^gfx\/fx\/floatimg/.test(resources.nameOf(id) ?? "") && noteAll()),
    );
  }

  /** Call it for each frame in which the world is drawn. */
  follow(project: Project): void {
    for (const [object, since] of this.#stale) this.#update(object, since);
    this.#stale.clear();
    for (const [object, { attributes, tag }] of this.#names) {
      const caption = nameOf(this.context.game.models, attributes);
      if (caption) tag.show(caption);
      this.#pin(tag, caption && project(object, Height.name));
    }
    for (const [object, bubble] of this.#bubbles) {
      const mouth = project(object, object.speech?.height ?? 0);
      const name = this.#names.get(object)?.tag;
      this.#pin(bubble, mouth && name?.visible ? { x: mouth.x, y: Math.min(mouth.y, name.y) } : mouth);
    }
    for (const [object, numbers] of this.#numbers) this.#raise(numbers, project(object, Height.number));
  }

  #noteIfLabelled(object: GameObject): void {
    if (object.speech || object.resourceAttributes.size + object.overlays.size > 0) this.#note(object);
  }

  #note(object: GameObject): void {
    this.#stale.set(object, this.tree.toolkit.clock.now());
  }

  #pin(label: Widget, foot: Point | undefined): void {
    label.visible = foot !== undefined;
    if (foot) label.move({ x: foot.x - label.w / 2, y: foot.y - label.h });
  }

  /** The newest is lowest, and pushes the others up. */
  #raise(numbers: readonly Rising[], start: Point | undefined): void {
    const now = this.tree.toolkit.clock.now();
    let ceiling = Number.POSITIVE_INFINITY;
    for (const { overlay, tag, since } of numbers.toReversed()) {
      const age = (now - since) / Floating.milliseconds;
      if (age >= 1) this.context.game.world.objects.finishOverlay(overlay);
      const y = Math.min(ceiling, lerp(0, -Floating.rise, age));
      ceiling = y - tag.h * 0.8;
      this.#pin(tag, start && age < 1 ? { x: start.x, y: start.y + y } : undefined);
    }
  }

  #update(object: GameObject, since: number): void {
    const { speech } = object;
    if (this.#bubbles.get(object)?.text !== speech?.text) {
      this.#bubbles.get(object)?.dispose();
      this.#bubbles.delete(object);
      if (speech && this.#bubbles.size < MAX_LABELS)
        this.#bubbles.set(object, this.add(new SpeechBubble(this.tree, speech.text)));
    }
    const attributes = servedAttributesOf(object, this.context.game.resources);
    const tag = this.#names.get(object)?.tag;
    if (!mayHaveName(attributes)) {
      tag?.dispose();
      this.#names.delete(object);
    } else if (tag || this.#names.size < MAX_LABELS) {
      this.#names.set(object, { attributes, tag: tag ?? this.add(new Tag(this.tree)) });
    }
    this.#updateNumbers(object, since);
  }

  #updateNumbers(object: GameObject, since: number): void {
    const { resources } = this.context.game;
    const shown = new Map(this.#numbers.get(object)?.map((rising) => [rising.overlay, rising]));
    const numbers = [...object.overlays.values()].flatMap((overlay) => {
      const known = shown.get(overlay);
      shown.delete(overlay);
      return known ?? (resources.nameOf(overlay.resource) === FLOATING_NUMBER ? this.#start(overlay, since) : []);
    });
    for (const { tag } of shown.values()) tag.dispose();
    if (numbers.length > 0) this.#numbers.set(object, numbers);
    else this.#numbers.delete(object);
  }

  #start(overlay: Overlay, since: number): Rising[] {
    if (this.children.length >= 3 * MAX_LABELS) return [];
    try {
      const caption = readFloatingNumber(overlay.data);
      const tag = this.add(new Tag(this.tree, Floating.fontScale));
      tag.show(caption);
      return [{ overlay, tag, since }];
    } catch (error) {
      this.tree.report(FLOATING_NUMBER, error);
      return [];
    }
  }

  #forget(object: GameObject): void {
    this.#bubbles.get(object)?.dispose();
    this.#names.get(object)?.tag.dispose();
    for (const { tag } of this.#numbers.get(object) ?? []) tag.dispose();
    for (const held of [this.#bubbles, this.#names, this.#numbers, this.#stale]) held.delete(object);
  }
}
