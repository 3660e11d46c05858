import { clamp, ORIGIN, type Point, subtract } from "../../base/geometry.ts";
import type { Ring } from "../../base/polygon.ts";
import { placeRings } from "../../game/world/footprint.ts";
import type { PatchShape, Prop } from "../../game/world/props.ts";
import { boolean, handleOf, listOf, nilable, number, optional } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { ApiError, Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { type Color, color, snapshot } from "../core/shapes.ts";
import { declareVerbs } from "../core/verbs.ts";
import { SessionScope } from "../game/session-scope.ts";
import { Gob } from "../game/world/gob.ts";
import { copyOfLine, lineAnswer, lineOf } from "../game/world/looks.ts";
import { type DurableForm, Position, position } from "../game/world/position.ts";
import { ANCHOR, type Anchor, Entities, stand } from "./entities.ts";
import { changeProp, Entity, type EntityInfo } from "./entity.ts";
import { convexRing } from "./ring.ts";
import { Stand } from "./stand.ts";

/** The contract's bounds: the edges of all of a patch's pieces, and the width of a border in world units. */
const MAX_PATCH_EDGES = 128;
const MAX_BORDER = 100;

const ringParameter = ["ring", listOf(position)] as const;

/** The points as seen from `origin`, by whichever session can locate all of them, or else by their one grid. */
function offsetsFrom(verb: string, scope: Scope, origin: Position | undefined, points: readonly Position[]): Point[] {
  const { current, sessions } = scope.client;
  const all = origin ? [origin, ...points] : [];
  const relative = (places: readonly (Point | undefined)[]): Point[] | undefined =>
    places[0] && places.every(Boolean) ? places.slice(1).map((place) => subtract(place!, places[0]!)) : undefined;
  for (const session of current ? [current, ...sessions] : sessions) {
    const offsets = relative(all.map((place) => Position.locate(place, SessionScope.of(scope, session))));
    if (offsets) return offsets;
  }
  const offsets = relative(
    all.map((place) => (place.info()?.gridId === origin?.info()?.gridId ? place.info() : undefined)),
  );
  if (offsets) return offsets;
  throw new ApiError(`${verb}: a point of the ring cannot be located from the patch's anchor.`);
}

function shapeOf(patch: Patch): PatchShape {
  return Entity.standingOf(patch).prop.shape as PatchShape;
}

function reshape(patch: Patch, change: Partial<PatchShape>): void {
  changeProp(patch, { shape: { ...shapeOf(patch), ...change } });
}

/** A ring of a patch as it lies now, if the session on screen has its ground. */
function savedForm(patch: Patch, ring: Ring): DurableForm[] | undefined {
  const { within } = Handle.scopeOf(patch).single(Stand);
  const { prop, offset, anchor } = Entity.standingOf(patch);
  const place = patch.position();
  const origin = place && Position.locate(place, within);
  if (!within || !origin) return undefined;
  const shift = typeof anchor === "number" ? offset : ORIGIN;
  const scaled = ring.map(({ x, y }) => ({ x: x * prop.scale, y: y * prop.scale }));
  const [laid = []] = placeRings([scaled], { x: origin.x + shift.x, y: origin.y + shift.y }, prop.angle);
  const forms = laid.map((corner) => new Position(within, corner).info());
  return forms.every((form) => form !== undefined) ? forms : undefined;
}

export interface PieceInfo {
  readonly exists: boolean;
  readonly ring?: DurableForm[];
}

/** One convex ring of a patch. */
export class Piece extends Handle {
  readonly #patch: Patch;
  readonly #ring: Ring;

  constructor(patch: Patch, ring: Ring) {
    super(Handle.scopeOf(patch));
    this.#patch = patch;
    this.#ring = ring;
  }

  static ringOf(piece: Piece): Ring {
    return piece.#ring;
  }

  /** Whether its patch still holds it. */
  exists(): boolean {
    return this.#patch.exists() && shapeOf(this.#patch).rings.includes(this.#ring);
  }

  /** A snapshot. */
  info(): PieceInfo {
    return snapshot({ exists: this.exists(), ring: savedForm(this.#patch, this.#ring) });
  }
}

declareVerbs(Piece, "Piece", {});

/** The pieces of one patch, in the order they were laid. Let them overlap, since a shared edge shows as a hairline. */
export class Pieces extends Collection<Piece> {
  readonly #patch: Patch;

  constructor(patch: Patch) {
    const scope = Handle.scopeOf(patch);
    const pieceOf = (ring: Ring): Piece => scope.intern(Piece, ring, () => new Piece(patch, ring));
    super(scope, () => (patch.exists() ? shapeOf(patch).rings.map(pieceOf) : []));
    this.#patch = patch;
  }

  /** Lays one more convex ring into the shape, counted from the patch's anchor. */
  add(points: readonly Position[]): Piece {
    const { rings } = this.#shape("Pieces.add");
    const ring = convexRing("Pieces.add", offsetsFrom("Pieces.add", this.scope, this.#patch.position(), points));
    const edges = rings.flat().length;
    if (edges + ring.length > MAX_PATCH_EDGES) {
      throw new ApiError(
        `Pieces.add: a patch has at most ${MAX_PATCH_EDGES} edges, and this one has ${edges} already.`,
      );
    }
    reshape(this.#patch, { rings: [...rings, ring] });
    return this.list().at(-1)!;
  }

  /** Takes a piece out. A patch with none left still exists. */
  remove(piece: Piece): this {
    const { rings } = this.#shape("Pieces.remove");
    const ring = Piece.ringOf(piece);
    if (!rings.includes(ring)) throw new ApiError("Pieces.remove: this patch does not hold that piece.");
    reshape(this.#patch, { rings: rings.filter((other) => other !== ring) });
    return this;
  }

  #shape(verb: string): PatchShape {
    if (!this.#patch.exists()) throw new ApiError(`${verb}: the patch has ended, as patch:exists() tells.`);
    return shapeOf(this.#patch);
  }
}

declareVerbs(Pieces, "Pieces", {
  add: { args: [ringParameter] },
  remove: { args: [["piece", handleOf(Piece, "a Piece")]] },
});

/** A shape that lies on the ground. A later one lies on top. */
export class Patch extends Entity {
  #pieces: Pieces | undefined;

  /** The convex rings that it is the union of. */
  piece(): Pieces {
    this.#pieces ??= new Pieces(this);
    return this.#pieces;
  }

  /** A line round it, in world units. Without a width it is a hairline. In Lua, reading gives the colour and the width. */
  get border() {
    return this.property(
      () => lineAnswer(this.scope, shapeOf(this).border),
      (ink: Color | null, width?: number) =>
        reshape(this, { border: lineOf(ink, width === undefined ? undefined : clamp(width, 0, MAX_BORDER), 0) }),
    );
  }

  /** Whether what stands in front of it hides it, which at first it does. */
  get occluded() {
    return this.property(
      () => shapeOf(this).occluded,
      (occluded: boolean) => reshape(this, { occluded }),
    );
  }

  protected override get particulars(): Partial<EntityInfo> {
    const { border, occluded, rings } = shapeOf(this);
    const pieces = rings.map((ring) => savedForm(this, ring));
    return {
      border: copyOfLine(border),
      occluded,
      pieces: pieces.every((ring) => ring !== undefined) ? pieces : undefined,
    };
  }
}

declareVerbs(Patch, "Patch", {
  border: {
    args: [
      ["color", nilable(color)],
      ["width", optional(number)],
    ],
  },
  occluded: { args: [["occluded", boolean]] },
});

/** Your patches. They have no names, so a filter is a function. */
export class Patches extends Entities<Patch> {
  constructor(scope: Scope) {
    super(scope, "patch");
  }

  /** Lays a convex ring of 3 to 32 positions, such as one of `Gob.hitbox`. It is white until it has a tint or a border. */
  add(points: readonly Position[], anchor: Anchor): Patch {
    const { scope } = this;
    const origin = anchor instanceof Gob ? anchor.position() : anchor;
    if (!origin) throw new ApiError(`Patches.add: ${anchor} is not in sight.`);
    const rings = [convexRing("Patches.add", offsetsFrom("Patches.add", scope, origin, points))];
    const shape: Prop["shape"] = { kind: "patch", rings, border: undefined, occluded: true };
    return stand(scope, { kind: "patch", shape, anchor }, (thing) => new Patch(scope, thing));
  }
}

declareVerbs(Patches, "Patches", { add: { args: [ringParameter, ANCHOR] } });
