import type { Point } from "../../base/geometry.ts";
import type { Gesture, MapViewModel, WorldTarget } from "../../game/models/map-view.ts";
import { type ButtonInput, MouseButton, type Painter, Palette, type WheelInput, Widget } from "../../ui/index.ts";
import { HeldItemUse } from "../items/held-item-use.ts";
import { paintScenery } from "../screen/scenery.ts";
import type { HudContext } from "../server/view.ts";
import { dragArea } from "./area-selection.ts";
import { bindCameraKeys, dragCamera } from "./camera-controls.ts";
import { FlatView } from "./flat-view.ts";
import { ObjectLabels } from "./labels/index.ts";
import { PlacingControls } from "./placing.ts";
import type { WorldView } from "./views.ts";

const TURNING_KEYS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

/** The world. With 3D, this widget is a clear pane over the view, and turns the pointer into gestures. */
export class MapView extends Widget {
  override readonly type = "MapView";
  readonly #labels: ObjectLabels;
  /** Absent where there is 3D. */
  readonly #flat: FlatView | undefined;
  readonly #placing: PlacingControls;
  #view: WorldView | undefined;
  #loading = true;

  constructor(
    private readonly context: HudContext,
    private readonly model: MapViewModel,
  ) {
    super(context.tree);
    this.#labels = this.addPart(new ObjectLabels(context));
    this.#flat = context.views ? undefined : new FlatView(context, this, () => model.centre);
    this.own(() => this.hideWorld());
    this.#placing = new PlacingControls(model, context.settings, this.#groundAt);
    this.listen("hotkey", ({ key, mods }) => {
      const notches = TURNING_KEYS.get(key);
      return notches !== undefined && this.#placing.turn(notches, mods);
    });
    bindCameraKeys(this, () => this.#view, context.settings);
  }

  /** False once the ground has been drawn. */
  get loading(): boolean {
    return this.#loading;
  }

  /** Call it for each frame in which this session is on screen. */
  drawWorld(seconds: number): void {
    const { game, views, tree } = this.context;
    if (!this.visible) {
      this.hideWorld();
      return;
    }
    if (!this.#view && views?.value) {
      this.#view = views.value.world({ resources: game.resources, report: tree.report }, game.world);
      this.#view.resize(this);
    }
    if (this.hovered) this.#placing.aim(this.tree.pointer.position);
    this.#view?.draw(this.model.centre, seconds);
    const loading = !(this.#flat ? this.model.loaded : this.#view?.drawn);
    if (loading !== this.#loading || this.#flat) this.invalidate();
    this.#loading = loading;
    this.#labels.follow((object, height) =>
      this.project(object.position, (this.#view?.liftOf(object.id) ?? 0) + height),
    );
  }

  /** Frees the meshes of a session that leaves the screen. */
  hideWorld(): void {
    this.#view?.dispose();
    this.#view = undefined;
    this.#loading = true;
  }

  /** The pixel of a place `height` world units above the ground. */
  project(position: Point, height = 0): Point | undefined {
    return this.#flat ? this.#flat.project(position) : this.#view?.project(position, height);
  }

  pick(pixel: Point): WorldTarget | undefined {
    return (this.#flat ?? this.#view)?.pick(pixel);
  }

  /** Only the `rts` camera can be aimed. */
  aimCamera(position: Point): void {
    this.#view?.focus(position);
  }

  readonly #groundAt = (pixel: Point): Point | undefined => this.pick(pixel)?.ground;

  override added(): void {
    this.parentResized();
  }

  override parentResized(): void {
    if (this.parent) this.resize(this.parent);
  }

  override resized(): void {
    this.#labels.resize(this);
    this.#view?.resize(this);
  }

  override draw(painter: Painter): void {
    if (!this.#loading) {
      this.#flat?.paint(painter, this.model.player);
      return;
    }
    paintScenery(painter, this);
    const style = { ...this.look("heading"), color: Palette.parchment };
    painter.text("Entering the world…", this.w >> 1, this.h >> 2, style, { x: 0.5, y: 0.5 });
  }

  override pointerDown(input: ButtonInput): boolean {
    if (input.button === MouseButton.middle) {
      if (this.#view) dragCamera(this, input, this.#view, this.context.settings);
      return true;
    }
    const { model } = this;
    const { placing, areaRequest } = model;
    if (placing) {
      this.#placing.aim(input);
      model.place(placing.prop.at, placing.prop.angle, input.button, input.mods);
    } else if (areaRequest && input.button === MouseButton.left) {
      dragArea(this, input, this.context.game.world, areaRequest, this.#groundAt);
    } else this.#click(input);
    return true;
  }

  #click(input: ButtonInput): void {
    const gesture = this.#gestureAt(input, input.mods);
    if (!gesture) return;
    const prop = gesture.prop ?? this.context.game.world.props.patchAt(gesture.ground);
    if (prop) prop.clicked?.(input.button, gesture.ground);
    else this.model.click(gesture, input.button);
  }

  override wheel({ notches, mods }: WheelInput): boolean {
    if (!this.#placing.turn(notches, mods)) this.#view?.zoom(notches);
    return true;
  }

  override drop(use: unknown, at: Point): boolean {
    if (!(use instanceof HeldItemUse)) return false;
    const gesture = this.#gestureAt(at, use.mods);
    if (gesture && use.kind === "drop") this.model.dropItem(gesture);
    else if (gesture && use.kind === "interact") this.model.useItem(gesture);
    else if (gesture) this.model.click(gesture, use.button);
    return true;
  }

  #gestureAt(pixel: Point, mods: number): Gesture | undefined {
    const target = this.pick(pixel);
    return target && { ...target, pixel, mods };
  }
}
