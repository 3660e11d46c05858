import type { Box3 } from "three";
import type { PieceSink } from "../drawing/piece.ts";
import type { Animator } from "./animator.ts";

/** What an object, an overlay or a piece of equipment looks like. */
export interface Sprite {
  /** Round it at rest, in its own space. It is empty if there is nothing to see. */
  readonly bounds: Box3;
  /** Of its own skeleton. The sprite that replaces it carries on from there. */
  readonly animator?: Animator | undefined;
  /** Whether it needs ticks. */
  readonly animated: boolean;
  /** Whether it leans with the slope that it stands on. */
  readonly leans?: boolean;
  /** `speed` is the object's, in world units a second. */
  tick(seconds: number, speed: number): void;
  emit(sink: PieceSink, matrix: Float32Array): void;
}

/** All that a sprite needs has been loaded; this makes one, to follow `previous` on the same object. */
export type SpriteMaker = (previous?: Sprite) => Sprite;
