import type { Report } from "../../base/errors.ts";
import type { Point, Size } from "../../base/geometry.ts";
import type { Disposable } from "../../base/owner.ts";
import type { WorkerCounters } from "../../base/worker-pool.ts";
import type { ObjectHit, WorldTarget } from "../../game/models/map-view.ts";
import type { ResourceTable } from "../../game/resource-table.ts";
import type { Figure } from "../../game/world/figure.ts";
import type { World } from "../../game/world/world.ts";
import type { Bitmap } from "../../ui/index.ts";
import type { Settings } from "../options/settings.ts";

export type { ObjectHit };
export type Pick = WorldTarget;

/** The 3D view of one session's world. It lies under the interface and fills the screen. Pixels are the root widget's. */
export interface WorldView extends Disposable {
  /** True once the ground under the centre has been drawn. */
  readonly drawn: boolean;
  resize(size: Size): void;
  /** Moves the camera and the animations on by `seconds`, and draws the world round `centre`, in world units. */
  draw(centre: Point, seconds: number): void;
  pick(pixel: Point): Pick | undefined;
  /** The pixel of a place `height` world units above the ground, or `undefined` behind the camera. */
  project(position: Point, height: number): Point | undefined;
  /** World units by which an object is drawn above the ground, as a rider is. */
  liftOf(objectId: number): number;
  /** Swings the camera round its centre, and up or down, by these many radians. */
  turn(sideways: number, upward: number): void;
  /** Turns it by one press of a key: anticlockwise for 1. */
  step(direction: 1 | -1): void;
  /** A swing is over. The `ortho` camera comes to rest on a diagonal. */
  settle(): void;
  /** Drags the ground by so many pixels, under the `rts` camera. */
  pan(pixels: Point): void;
  /** Sends the `rts` camera to a place that has ground, until it is reset. */
  focus(position: Point): void;
  /** Positive steps move the camera away. */
  zoom(steps: number): void;
  resetCamera(): void;
}

export interface ViewContext {
  readonly resources: ResourceTable;
  readonly report: Report;
}

export type CameraMode = Settings["mode"]["value"];

/**
 * The options that the 3D view acts on. Texture filtering follows `quality` from the next world on; antialiasing stays
 * as it began.
 */
export const VIDEO_SETTINGS = [
  ...(["quality", "shadows", "outlines", "renderScale", "brightness", "mode", "showGrid"] as const),
  ...(["flavor", "groundBlend", "transitions", "flatTerrain", "simpleCliffs"] as const),
  ...(["crops", "forage", "treeEffects", "smoke", "clouds", "rain", "snow", "wetGround", "intoxication"] as const),
] satisfies (keyof Settings)[];

export type VideoSettings = { readonly [Name in (typeof VIDEO_SETTINGS)[number]]: Settings[Name]["value"] };

export function videoSettingsOf(settings: Settings): VideoSettings {
  return Object.fromEntries(VIDEO_SETTINGS.map((name) => [name, settings[name].value])) as VideoSettings;
}

/** What the last frame drew, and how many things are on the GPU. */
export interface ViewStatistics
  extends Readonly<Record<"calls" | "triangles" | "geometries" | "textures" | "programs", number>> {
  readonly workers: WorkerCounters;
}

/** What a platform with 3D offers. A headless one has none. */
export interface Views {
  /** The camera stands as it did in the last view. */
  world(context: ViewContext, world: World): WorldView;
  /**
   * Draws a figure once its resources have loaded, on a clear background, `size` device pixels large. `camera` names a
   * bone offset of the figure's base; without one of that name the whole figure is framed. The result is a picture
   * that the platform's painter can draw.
   */
  portrait(context: ViewContext, figure: Figure, size: Size, camera: string): Promise<Bitmap>;
  /** Readies the mesher and the shaders in the background. Safe to repeat. */
  warm(): void;
  /** Applies from the next frame. What is left out gets its default. */
  configure(settings: Partial<VideoSettings>): void;
  statistics(): ViewStatistics;
}
