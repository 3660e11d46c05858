import { Emitter } from "../../base/emitter.ts";
import type { Report } from "../../base/errors.ts";
import { Owner } from "../../base/owner.ts";
import { AttributeType, DeltaFlag, DeltaReader, type OneOffPoses } from "../../protocol/objects/index.ts";
import { type ResourceKey, type ResourceRef, WireError } from "../../protocol/values/index.ts";
import { applyAttribute, removeOverlay } from "./apply-attribute.ts";
import { Change, type GameObject, ObjectState, type Overlay } from "./game-object.ts";

/** A large town shows about ten thousand. */
const MAX_OBJECTS = 200_000;
/** The frames of at least this many removed objects are kept, to refuse late datagrams. Those are seconds old at most. */
export const REMEMBERED_REMOVALS = 20_000;
/** An overlay that is not persistent ends after this many seconds if nothing draws it to its end. */
export const EFFECT_SECONDS = 60;

/** One-off poses play to their end even if the server gives them no time. A swing or a bow takes about this long. */
const LEAST_ONE_OFF_SECONDS = 1;

interface ObjectChange {
  readonly object: GameObject;
  /** `Change` bits. */
  readonly changes: number;
}

/** An animation has spawned a resource, such as the sound of a footstep. */
interface ObjectCue {
  readonly object: GameObject;
  readonly resource: ResourceRef;
}

type DeltaOutcome = "ignored" | "created" | "updated" | "removed";

/** The objects that the server lets this session see. Events come once for each delta, after all of it is applied. */
export class WorldObjects extends Owner implements Iterable<GameObject> {
  readonly #failed = (error: unknown): void => this.report("objects.listener", error);
  readonly #added = this.own(new Emitter<GameObject>(this.#failed));
  readonly #removed = this.own(new Emitter<GameObject>(this.#failed));
  readonly #changed = this.own(new Emitter<ObjectChange>(this.#failed));
  readonly #cued = this.own(new Emitter<ObjectCue>(this.#failed));
  readonly onAdd = this.#added.event;
  /** An object that the server starts afresh is removed, and another with its id is added. */
  readonly onRemove = this.#removed.event;
  readonly onChange = this.#changed.event;
  /** Only while the world is drawn, since nothing else plays animations. */
  readonly onCue = this.#cued.event;

  readonly #objects = new Map<number, ObjectState>();
  readonly #moving = new Set<ObjectState>();
  /** Virtual objects to look at in the next tick. */
  readonly #mayVanish = new Set<ObjectState>();
  /** Oldest first. */
  readonly #effects = new Map<Overlay, { readonly object: ObjectState; readonly ends: number }>();
  /** The last frames of removed objects, in two generations, so that forgetting the older costs nothing. */
  #gone = new Map<number, number>();
  #longGone = new Map<number, number>();
  readonly #oneOffEnds = new WeakMap<OneOffPoses, number>();
  #now = 0;

  constructor(private readonly report: Report) {
    super();
  }

  get size(): number {
    return this.#objects.size;
  }

  /** The objects with a motion. Only their positions change without an event. */
  get moving(): ReadonlySet<GameObject> {
    return this.#moving;
  }

  get(id: number): GameObject | undefined {
    return this.#objects.get(id);
  }

  [Symbol.iterator](): IterableIterator<GameObject> {
    return this.#objects.values();
  }

  /** The frame that a delta has to exceed, which outlives the object. */
  storedFrame(id: number): number | undefined {
    return this.#objects.get(id)?.frame ?? this.#gone.get(id) ?? this.#longGone.get(id);
  }

  /** The resources of a figure's one-off poses while they play, and else of its standing ones. */
  posesOf({ appearance }: GameObject): ResourceKey[] {
    if (appearance?.kind !== "composite") return [];
    const { once, figure } = appearance;
    const playing = once && this.#now < (this.#oneOffEnds.get(once) ?? 0);
    return (playing ? once.poses : figure.poses).map(({ resource }) => resource);
  }

  /** Takes the body of an OBJDATA datagram. What precedes a delta that is cut short is kept. */
  receive(body: Uint8Array): void {
    try {
      for (const delta = new DeltaReader(body); delta.next(); ) this.apply(delta);
    } catch (error) {
      this.report("objects", error);
    }
  }

  /** Applies the delta that the reader stands on. */
  apply(delta: DeltaReader): DeltaOutcome {
    let object = this.#objects.get(delta.id);
    const stored = object ? object.frame : this.storedFrame(delta.id);
    if (delta.removed) {
      if (stored === undefined || stored >= delta.frame) return "ignored";
      if (object) this.#remove(object);
      return "removed";
    }
    const superseded = stored !== undefined && delta.initFrame > 0 && stored < delta.initFrame;
    if (object && superseded) {
      this.#remove(object);
      object = undefined;
    }
    if (stored !== undefined && stored >= delta.frame) return superseded ? "removed" : "ignored";
    if (!object) return this.#create(delta);
    this.#announce(object, this.#update(object, delta));
    return "updated";
  }

  /** Whoever draws an overlay that is not persistent calls this when its animation has ended. */
  finishOverlay(overlay: Overlay): void {
    const object = this.#effects.get(overlay)?.object;
    if (!object) return;
    this.#effects.delete(overlay);
    if (object.virtual) this.#mayVanish.add(object);
    this.#announce(object, removeOverlay(object, overlay.id));
  }

  cue(object: GameObject, resource: ResourceRef): void {
    this.#cued.emit({ object, resource });
  }

  tick(seconds: number): void {
    this.#now += seconds;
    for (const { motion } of this.#moving) if (motion && motion.kind !== "follow") motion.advance(seconds);
    for (const [overlay, { ends }] of this.#effects) {
      if (ends > this.#now) break;
      this.finishOverlay(overlay);
    }
    for (const object of this.#mayVanish) {
      this.#mayVanish.delete(object);
      if (!object.appearance && object.overlays.size === 0) this.#remove(object);
    }
  }

  #create(delta: DeltaReader): DeltaOutcome {
    if (this.#objects.size >= MAX_OBJECTS) {
      this.report("objects", new WireError("limit", `the server shows more than ${MAX_OBJECTS} objects`));
      return "ignored";
    }
    const object = new ObjectState(delta.id, (delta.flags & DeltaFlag.virtual) !== 0, this.#objects);
    this.#objects.set(object.id, object);
    this.#update(object, delta);
    this.#added.emit(object);
    return "created";
  }

  #update(object: ObjectState, delta: DeltaReader): number {
    const { overlays } = object;
    const old = (delta.flags & DeltaFlag.old) !== 0;
    let changes = 0;
    object.frame = delta.frame;
    while (delta.nextAttribute()) {
      try {
        changes |= applyAttribute(object, delta.attribute(), old);
      } catch (error) {
        this.report(`objects.${AttributeType[delta.attributeType] ?? "attribute"}`, error);
      }
    }
    if (changes & Change.place) {
      if (object.motion) this.#moving.add(object);
      else this.#moving.delete(object);
    }
    if (changes & Change.overlays) this.#trackEffects(object, overlays);
    if (changes & Change.poses) this.#trackOneOff(object);
    if (object.virtual) this.#mayVanish.add(object);
    return changes;
  }

  #trackOneOff({ appearance }: ObjectState): void {
    const once = appearance?.kind === "composite" ? appearance.once : undefined;
    if (!once || this.#oneOffEnds.has(once)) return;
    this.#oneOffEnds.set(once, this.#now + Math.max(once.seconds, LEAST_ONE_OFF_SECONDS));
  }

  #trackEffects(object: ObjectState, before: ReadonlyMap<number, Overlay>): void {
    for (const [id, overlay] of before) if (object.overlays.get(id) !== overlay) this.#effects.delete(overlay);
    for (const [id, overlay] of object.overlays) {
      if (overlay.persistent || before.get(id) === overlay) continue;
      this.#effects.set(overlay, { object, ends: this.#now + EFFECT_SECONDS });
    }
  }

  #announce(object: GameObject, changes: number): void {
    if (changes !== 0 && this.#changed.hasListeners) this.#changed.emit({ object, changes });
  }

  #remove(object: ObjectState): void {
    this.#objects.delete(object.id);
    this.#moving.delete(object);
    this.#mayVanish.delete(object);
    for (const overlay of object.overlays.values()) this.#effects.delete(overlay);
    if (this.#gone.size >= REMEMBERED_REMOVALS) {
      this.#longGone = this.#gone;
      this.#gone = new Map();
    }
    this.#gone.set(object.id, object.frame);
    this.#removed.emit(object);
  }
}
