import type { Rgba } from "../../base/color.ts";
import { clamp } from "../../base/geometry.ts";
import type { Outline } from "../../game/world/looks.ts";
import type { Prop } from "../../game/world/props.ts";
import { boolean, callback, nilable, number, optional } from "../core/checks.ts";
import { ApiError, Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { type Color, snapshot, toRgba } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";
import { copyOfLine, lineAnswer, lineOf, OUTLINE, TINT } from "../game/world/looks.ts";
import { type DurableForm, type Position, position } from "../game/world/position.ts";
import { Clicks } from "./events.ts";
import { Stand, type Standing } from "./stand.ts";

const [MIN_SCALE, MAX_SCALE] = [0.01, 100];

export type ClickHandler = (entity: Entity, button: number, x: number, y: number) => void;

export interface Offset {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

export interface EntityInfo {
  readonly kind: string;
  readonly position?: DurableForm;
  readonly rotate: number;
  readonly scale: number;
  readonly alpha: number;
  readonly visible: boolean;
  readonly clickable: boolean;
  readonly exists: boolean;
  readonly drawn: boolean;
  /** What it shows could not be loaded, so it will never be drawn. */
  readonly failed: boolean;
  readonly tint?: Rgba;
  readonly outline?: Outline;
  /** The id of the object that it follows. */
  readonly anchor?: number;
  readonly offset?: Offset;
  readonly res?: string;
  readonly mesh?: string;
  readonly image?: string;
  readonly facing?: string;
  readonly border?: Outline;
  readonly occluded?: boolean;
  readonly pieces?: DurableForm[][];
}

export function requireDurable(verb: string, place: Position): Position {
  if (place.durable()) return place;
  throw new ApiError(`${verb}: that position is on ground that has not been seen, so it cannot be kept.`);
}

/** Something of yours in the world, at a place or following an object. The server does not know of it. */
export class Entity extends Handle {
  readonly #thing: Standing;
  #onClick: ClickHandler | undefined;

  constructor(scope: Scope, thing: Standing) {
    super(scope);
    this.#thing = thing;
    thing.handle = this;
    thing.prop.clicked = (button, { x, y }) => {
      if (this.#onClick) scope.run("events", this.#onClick, this, button, x, y);
      scope.single(Clicks).clicked.emit({ kind: thing.kind, entity: this, button, x, y });
    };
  }

  static standingOf(entity: Entity): Standing {
    return entity.#thing;
  }

  protected override get identity(): string | undefined {
    return this.#thing.name;
  }

  /** False once it has been removed, or the object that it followed has gone. */
  exists(): boolean {
    return !this.#thing.disposed;
  }

  /** Whether it is part of the world on screen now: shown, loaded, and on ground that is there. */
  drawn(): boolean {
    const { placed, onScreen, prop } = this.#thing;
    const { current, views } = this.scope.client;
    const hasShape =
      prop.shape.kind === "patch" ? prop.shape.rings.length > 0 : onScreen || !views || prop.status === "drawn";
    return placed && hasShape && current !== undefined;
  }

  /** Where it is. Only one that stands still can be moved, and turned by `angle` with that. */
  get position() {
    const thing = this.#thing;
    return this.property(
      () => {
        const { anchor } = thing;
        if (typeof anchor !== "number") return anchor;
        const { current, sessions } = this.scope.client;
        const viewer = [current, ...sessions].find((session) => session?.game.world.objects.get(anchor));
        return viewer && this.scope.sessionOf(viewer).world().gob().get(anchor).position();
      },
      (place: Position, angle?: number) => {
        if (typeof thing.anchor === "number")
          throw new ApiError(`${this}: it follows an object, so it is moved with offset.`);
        thing.anchor = requireDurable(String(this), place);
        this.#change({ angle: angle ?? thing.prop.angle });
      },
    );
  }

  /** World units from the object that it follows, with z up. A patch has no z. */
  get offset() {
    const thing = this.#thing;
    const isFlat = thing.kind === "patch";
    return this.property(
      (): Offset | undefined => {
        if (typeof thing.anchor !== "number") return undefined;
        return isFlat ? { ...thing.offset } : { ...thing.offset, z: thing.prop.lift };
      },
      (x: number, y: number, z?: number) => {
        if (typeof thing.anchor !== "number")
          throw new ApiError(`${this}: it stands still, so it is moved with position.`);
        if (isFlat && z !== undefined)
          throw new ApiError("Patch.offset: a patch lies on the ground, and has no height.");
        thing.offset = { x, y };
        this.#change({ lift: z ?? 0 });
      },
    );
  }

  /** Its angle, in radians. */
  get rotate() {
    return this.property(
      () => this.#thing.prop.angle,
      (angle: number) => this.#change({ angle }),
    );
  }

  /** 1 is its own size. It is held between 0.01 and 100. */
  get scale() {
    return this.property(
      () => this.#thing.prop.scale,
      (scale: number) => this.#change({ scale: clamp(scale, MIN_SCALE, MAX_SCALE) }),
    );
  }

  /** Its opacity, held between 0 and 1. */
  get alpha() {
    return this.property(
      () => this.#thing.prop.alpha,
      (alpha: number) => this.#change({ alpha: clamp(alpha, 0, 1) }),
    );
  }

  /** A colour that is mixed into it, by that colour's alpha. A patch's is its fill. */
  get tint() {
    const { prop } = this.#thing;
    return this.property(
      () => prop.tint && { ...prop.tint },
      (tint: Color | null) => this.#change({ tint: tint ? toRgba(tint) : undefined }),
    );
  }

  /** A ring round what is seen of it, as `Gob.outline` draws one. A patch has `border` in its place. */
  get outline() {
    return this.property(
      () => lineAnswer(this.scope, this.#thing.prop.outline),
      (ink: Color | null, width?: number) => {
        if (this.#thing.kind === "patch")
          throw new ApiError("Patch.outline: a patch's line is its border(color, width).");
        this.#change({ outline: lineOf(ink, width) });
      },
    );
  }

  /** Whether you have it showing. */
  get visible() {
    return this.property(
      () => this.#thing.visible,
      (visible: boolean) => {
        this.#thing.visible = visible;
        this.#change({});
      },
    );
  }

  /** Whether it takes a click, which the server then does not hear. Only a widget does at first. */
  get clickable() {
    return this.property(
      () => this.#thing.prop.clickable,
      (clickable: boolean) => this.#change({ clickable }),
    );
  }

  /** Called with it, the button, and the x and y of the ground that was clicked. */
  get onClick() {
    return this.property(
      () => this.#onClick,
      (handler: ClickHandler | null) => {
        if (this.#thing.kind === "widget")
          throw new ApiError('Panel.onClick: listen with panel:widget():on("MouseDown", fn).');
        this.#onClick = handler ?? undefined;
      },
    );
  }

  /** A snapshot. */
  info(): EntityInfo {
    const { kind, prop, anchor, visible } = this.#thing;
    return snapshot({
      kind: kind === "widget" ? "panel" : kind,
      position: this.position()?.info(),
      rotate: prop.angle,
      scale: prop.scale,
      alpha: prop.alpha,
      visible,
      clickable: prop.clickable,
      exists: this.exists(),
      drawn: this.drawn(),
      failed: prop.status === "failed",
      tint: this.tint(),
      outline: copyOfLine(prop.outline),
      anchor: typeof anchor === "number" ? anchor : undefined,
      offset: this.offset(),
      ...this.particulars,
    });
  }

  /** What its kind adds to the snapshot. */
  protected get particulars(): Partial<EntityInfo> {
    return {};
  }

  #change(change: Partial<Prop>): void {
    changeProp(this, change);
  }
}

export function changeProp(entity: Entity, change: Partial<Prop>): void {
  const thing = Entity.standingOf(entity);
  Object.assign(thing.prop, change);
  Handle.scopeOf(entity).single(Stand).update(thing);
}

declareVerbs(Entity, "Entity", {
  position: {
    args: [
      ["position", position],
      ["angle", optional(number)],
    ],
  },
  offset: {
    args: [
      ["x", number],
      ["y", number],
      ["z", optional(number)],
    ],
  },
  rotate: { args: [["angle", number]] },
  scale: { args: [["scale", number]] },
  alpha: { args: [["alpha", number]] },
  tint: TINT,
  outline: OUTLINE,
  visible: { args: [["visible", boolean]] },
  clickable: { args: [["clickable", boolean]] },
  onClick: { args: [["handler", nilable(callback<ClickHandler>())]] },
});
