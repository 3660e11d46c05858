import type { Box3 } from "three";
import type { Point } from "../../base/geometry.ts";
import type { Sway } from "../../game/world/served-attributes.ts";
import type { VideoSettings } from "../../hud/world/views.ts";
import type { LightLayer } from "../../resources/layers/light.ts";
import type { Cue } from "../../resources/layers/skeletal-animation.ts";
import type { Host } from "../../resources/posing/bone-offset.ts";
import type { PieceSink } from "../drawing/piece.ts";
import type { Animator, Playing } from "./animator.ts";
import type { Stance } from "./stance.ts";

/** What a sprite does to the whole object that it is on, with its overlays. */
export interface Bearing {
  readonly stance?: Stance | undefined;
  /** Applied inside its place and facing. */
  readonly posture?: Float32Array;
  readonly sway?: Sway | undefined;
}

/** What an object, an overlay or a piece of equipment looks like. One that never changes may serve many objects. */
export interface Sprite {
  /** Round it at rest, in its own space. It is empty if there is nothing to see. */
  readonly bounds: Box3;
  /** Whether it needs ticks. Once it does not, it emits the same until it is replaced. */
  readonly animated: boolean;
  /** Whether it has played through, which ends an overlay that is not persistent. */
  readonly ended?: boolean;
  /** Of its own skeleton. The sprite that replaces it carries on from there. */
  readonly animator?: Animator | undefined;
  /** Its bone offsets and bones. */
  readonly points?: Host;
  readonly lights?: readonly LightLayer[];
  readonly bearing?: Bearing | undefined;
  /** `speed` is the object's, in world units a second. */
  tick(seconds: number, speed: number): void;
  emit(sink: PieceSink, matrix: Float32Array): void;
}

/** An object as a sprite may know it. */
export interface Neighbour {
  readonly matrix: Float32Array;
  readonly sprite: Sprite | undefined;
  overlaySprite(id: number): Sprite | undefined;
}

/** The object that a sprite is on, and what lies round it. */
export interface Site {
  /** The same for one thing each time that it is seen. */
  readonly seed: number;
  readonly detail: Pick<VideoSettings, "crops" | "forage" | "treeEffects" | "smoke">;
  /** Of the object's own sprite, whichever that is at the time. */
  readonly points: Host;
  /** `position` is on the map. */
  heightAt(position: Point): number | undefined;
  /** Without an id, the object that this one rides on. */
  neighbour(id?: number): Neighbour | undefined;
  cue(cue: Cue, source: Playing): void;
}

export const NO_POINTS: Host = { matrixOf: () => undefined };

/** For what stands in no world, such as a portrait. */
export const NOWHERE: Site = {
  seed: 0,
  detail: { crops: 100, forage: 100, treeEffects: true, smoke: true },
  points: NO_POINTS,
  heightAt: () => 0,
  neighbour: () => undefined,
  cue() {},
};

export interface Making {
  readonly site: Site;
  /** What it is attached to: the object's sprite, or the figure or model that it is a part of. */
  readonly host: Host;
  /** It is no fresh event, so its animations start as if they had been running for long. */
  readonly aged: boolean;
  /** The sprite that it replaces. */
  readonly previous?: Sprite | undefined;
}

export const ALONE: Making = { site: NOWHERE, host: NO_POINTS, aged: true };

/** All that a sprite needs has been loaded; this makes one. */
export type SpriteMaker = (making: Making) => Sprite;
