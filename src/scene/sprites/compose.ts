import { mat4 } from "gl-matrix";
import { Box3, Matrix4 } from "three";
import type { BoneOffsetLayer } from "../../resources/layers/skeleton.ts";
import { type Host, placeBoneOffset } from "../../resources/posing/bone-offset.ts";
import type { Resource } from "../../resources/resource.ts";
import type { PieceSink } from "../drawing/piece.ts";
import type { Bearing, Sprite } from "./sprite.ts";

const IDENTITY = new Float32Array(mat4.create());

/** A sprite that needs no ticks. */
export function stillSprite(bounds: Box3, emit: Sprite["emit"]): Sprite {
  return { bounds, animated: false, tick() {}, emit };
}

export const NOTHING = stillSprite(new Box3(), () => {});

/** As a host, it gives the origin for a point that it lacks, so that no frame fails for a wrong name. */
export function lenient(host: Host): Host {
  return { matrixOf: (name) => host.matrixOf(name) ?? IDENTITY };
}

/** A resource's bone offsets, and then the bones that they rest on. */
export function pointsOf(resource: Resource, bones: Host): Host {
  return {
    matrixOf(name) {
      const offset = resource.find("boneoff", name);
      return offset ? placeBoneOffset(offset, lenient(bones)) : bones.matrixOf(name);
    },
  };
}

/** The bone offset that is only the host's point of that name. */
export function pointNamed(point: string): BoneOffsetLayer {
  return { type: "boneoff", id: point, steps: point === "" ? [] : [{ kind: "attach", point }] };
}

/** Several sprites as one. The first lends it its skeleton and its points. */
export class Group implements Sprite {
  constructor(
    private readonly parts: readonly Sprite[],
    readonly bearing: Bearing | undefined = parts[0]?.bearing,
  ) {}

  get bounds(): Box3 {
    return this.parts.reduce((all, { bounds }) => all.union(bounds), new Box3());
  }

  get animated(): boolean {
    return this.parts.some(({ animated }) => animated);
  }

  get ended(): boolean {
    return this.parts.some(({ ended }) => ended);
  }

  get animator(): Sprite["animator"] {
    return this.parts[0]?.animator;
  }

  get points(): Sprite["points"] {
    return this.parts[0]?.points;
  }

  get lights(): Sprite["lights"] {
    return this.parts.flatMap(({ lights }) => lights ?? []);
  }

  tick(seconds: number, speed: number): void {
    for (const part of this.parts) part.tick(seconds, speed);
  }

  emit(sink: PieceSink, matrix: Float32Array): void {
    for (const part of this.parts) part.emit(sink, matrix);
  }
}

/** A sprite moved from its object's origin. It never ends its overlay. */
export class Placed implements Sprite {
  readonly #matrix = new Float32Array(16);

  /** `placement` may write into the matrix that it is handed. */
  constructor(
    private readonly sprite: Sprite,
    private readonly placement: (spare: Float32Array) => Float32Array,
  ) {}

  static at(sprite: Sprite, x: number, y: number, z: number, turn = 0): Placed {
    const matrix = new Float32Array(16);
    mat4.rotateZ(matrix, mat4.fromTranslation(matrix, [x, y, z]), turn);
    return new Placed(sprite, () => matrix);
  }

  /** It follows the host's bones. */
  static on(sprite: Sprite, offset: BoneOffsetLayer, host: Host): Placed {
    const points = lenient(host);
    return new Placed(sprite, (spare) => placeBoneOffset(offset, points, spare));
  }

  get bounds(): Box3 {
    return this.sprite.bounds.clone().applyMatrix4(new Matrix4().fromArray(this.placement(this.#matrix)));
  }

  get animated(): boolean {
    return this.sprite.animated;
  }

  get lights(): Sprite["lights"] {
    return this.sprite.lights;
  }

  tick(seconds: number, speed: number): void {
    this.sprite.tick(seconds, speed);
  }

  emit(sink: PieceSink, matrix: Float32Array): void {
    mat4.multiply(this.#matrix, matrix, this.placement(this.#matrix));
    this.sprite.emit(sink, this.#matrix);
  }
}

/** Passes pieces on with other parts. */
export function renamingParts(sink: PieceSink, rename: (part: number) => number): PieceSink {
  return {
    add: (piece, matrix, part, bend) => sink.add(piece, matrix, Number.isFinite(part) ? rename(part) : part, bend),
  };
}

/** A sprite that ends after so many seconds. */
export function lasting(sprite: Sprite, seconds: number): Sprite {
  let left = seconds;
  return {
    bounds: sprite.bounds,
    animated: true,
    get ended() {
      return left <= 0;
    },
    tick(passed) {
      left -= passed;
    },
    emit: (sink, matrix) => left > 0 && sprite.emit(sink, matrix),
  };
}
