import type { Report } from "../../base/errors.ts";
import type { Point, Size } from "../../base/geometry.ts";
import type { Disposable } from "../../base/owner.ts";
import type { WorkerCounters } from "../../base/worker-pool.ts";
import type { ObjectHit, WorldTarget } from "../../game/models/map-view.ts";
import type { ResourceTable } from "../../game/resource-table.ts";
import type { Figure } from "../../game/world/figure.ts";
import type { World } from "../../game/world/world.ts";
import type { Bitmap } from "../../ui/index.ts";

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
  /** Swings the camera round its centre, and up or down, by these many radians. */
  turn(sideways: number, upward: number): void;
  /** Positive steps move the camera away. */
  zoom(steps: number): void;
  resetCamera(): void;
}

export interface ViewContext {
  readonly resources: ResourceTable;
  readonly report: Report;
}

export interface VideoSettings {
  /** `auto` is `light` without a GPU. Texture filtering follows from the next world on; antialiasing stays as it began. */
  readonly quality: "auto" | "full" | "light";
  readonly shadows: boolean;
  /** Multiplies the resolution, from 0.25 to 2. */
  readonly renderScale: number;
  /** The percentage of grass, flowers and the like that is drawn. */
  readonly flavor: number;
  /** Multiplies the ambient light, from 1 to 2. */
  readonly brightness: number;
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
