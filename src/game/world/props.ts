import type { Rgba } from "../../base/color.ts";
import { Emitter } from "../../base/emitter.ts";
import { add, ORIGIN, type Point, type Size } from "../../base/geometry.ts";
import { signedDistance } from "../../base/polygon.ts";
import type { ResourceKey } from "../../protocol/values/index.ts";
import { placeRings } from "./footprint.ts";
import type { GameObject } from "./game-object.ts";
import type { Outline } from "./looks.ts";

export interface ResourceSprite {
  readonly resource: ResourceKey;
  readonly data: Uint8Array;
}

/** One of the game's own models, with any overlays on it. */
export interface ResourceShape extends ResourceSprite {
  readonly kind: "resource";
  readonly overlays: readonly ResourceSprite[];
}

/** Triangles in one material, in world units with z up and y north. */
export interface MeshPart {
  readonly positions: Float32Array;
  readonly normals: Float32Array | undefined;
  readonly uvs: Float32Array | undefined;
  readonly indices: Uint32Array;
  /** Parts are 0..1. */
  readonly color: readonly [r: number, g: number, b: number, a: number];
  readonly emission: readonly [r: number, g: number, b: number];
  /** A PNG or JPEG file. */
  readonly image: Uint8Array | undefined;
  readonly alphaMode: "OPAQUE" | "MASK" | "BLEND";
  readonly twoSided: boolean;
}

export interface MeshShape {
  readonly kind: "mesh";
  readonly parts: readonly MeshPart[];
}

/** An upright, unlit picture that stands on the middle of its lower edge and looks along the prop's angle. */
export interface PictureShape {
  readonly kind: "picture";
  /** In world units. */
  readonly size: Size;
  /** It is turned to the camera, whatever the prop's angle. */
  readonly facesCamera: boolean;
  /** The platform's picture or canvas, and a number that rises when its pixels change. Asked in each frame. */
  pixels(): { readonly source: object; readonly revision: number };
}

/** A shape that lies on the ground. Its tint is its fill. */
export interface PatchShape {
  readonly kind: "patch";
  /** Convex, clockwise as seen on the map, and counted from the prop's place. The shape is their union. */
  readonly rings: readonly (readonly Point[])[];
  /** The width is in world units. A line is never thinner than a pixel. */
  readonly border: { readonly color: Rgba; readonly width: number } | undefined;
  /** Whether what stands in front of it hides it. */
  readonly occluded: boolean;
}

/** It is replaced when it changes. */
export type PropShape = ResourceShape | MeshShape | PictureShape | PatchShape;

/** Something in the world that the server does not know of: a building's preview, or what a script has stood there. */
export class Prop {
  /** Its place or, if it follows an object, how far from that it is. */
  at = ORIGIN;
  follows: GameObject | undefined;
  /** World units above the ground. */
  lift = 0;
  angle = 0;
  scale = 1;
  alpha = 1;
  tint: Rgba | undefined;
  outline: Outline | undefined;
  clickable = false;
  /** Hears a click on it, which the server then does not. */
  clicked: ((button: number, ground: Point) => void) | undefined;
  /** A patch with a higher one lies on top. */
  order = 0;
  /** Set by whatever draws it. */
  status: "loading" | "drawn" | "failed" = "loading";
  /** Of a picture, set by whatever draws it: its corners on the screen, clockwise from its top left. */
  corners: readonly Point[] | undefined;

  constructor(public shape: PropShape) {}

  get position(): Point {
    return this.follows ? add(this.follows.position, this.at) : this.at;
  }

  /** Of a patch: its rings as they lie now, scaled and turned. */
  get rings(): Point[][] {
    const { shape, scale } = this;
    if (shape.kind !== "patch") return [];
    const scaled = shape.rings.map((ring) => ring.map(({ x, y }) => ({ x: x * scale, y: y * scale })));
    return placeRings(scaled, this.position, this.angle);
  }
}

/** The props that are to be drawn. One that follows an object moves without an event. */
export class Props implements Iterable<Prop> {
  readonly #changed = new Emitter<Prop>();
  /** It has come, changed or gone. */
  readonly onChange = this.#changed.event;
  readonly #props = new Set<Prop>();

  has(prop: Prop): boolean {
    return this.#props.has(prop);
  }

  [Symbol.iterator](): IterableIterator<Prop> {
    return this.#props.values();
  }

  /** The topmost clickable patch that covers a place. */
  patchAt(ground: Point): Prop | undefined {
    const covers = (prop: Prop): boolean =>
      prop.clickable && prop.rings.some((ring) => signedDistance(ring, ground) <= 0);
    return [...this.#props].filter(covers).sort((a, b) => b.order - a.order)[0];
  }

  /** Call it again after each change. */
  show(prop: Prop): void {
    this.#props.add(prop);
    this.#changed.emit(prop);
  }

  hide(prop: Prop): void {
    if (this.#props.delete(prop)) this.#changed.emit(prop);
  }
}
