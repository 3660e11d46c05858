import { Emitter } from "../base/emitter.ts";
import type { Point } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import { MapViewModel, type WorldTarget } from "../game/models/map-view.ts";
import { Band } from "../ui/index.ts";
import { Backdrop, FullScreen } from "./screen/layout.ts";
import { menuBar } from "./screen/menu-bar.ts";
import { NoticeBoard } from "./screen/notice-board.ts";
import { HudPresenter } from "./server/presenter.ts";
import type { DrawnWorld, HudContext } from "./server/view.ts";
import type { Audio } from "./sound/audio.ts";
import { Soundscape } from "./sound/soundscape.ts";
import { Sounds } from "./sounds.ts";
import { WIDGET_TYPES } from "./widget-types.ts";
import { MapView } from "./world/map-view.ts";

export interface HudOptions extends Omit<HudContext, "notices" | "sounds" | "lastPress" | "onWorldDrawn"> {
  readonly audio: Audio | undefined;
  /** Ends the session from this side. */
  close(): void;
}

/** An error notice this fresh when a session ends is taken to be the reason. */
const LAST_WORDS_MILLISECONDS = 2000;

/** Shows one session's game in a tree, and carries what the widgets send to the server. */
export class Hud extends Owner {
  readonly notices: NoticeBoard;
  readonly sounds: Sounds;
  readonly #backdrop: Backdrop;
  readonly #worldDrawn = new Emitter<DrawnWorld>();
  /** Exists while the world is on screen and can be heard. */
  #soundscape: Soundscape | undefined;
  #lastError: { readonly text: string; readonly at: number } | undefined;

  constructor(private readonly options: HudOptions) {
    super();
    const { game, tree } = options;
    const { root } = tree;
    this.#backdrop = root.add(new Backdrop(tree));
    const logOut = { text: "Log out", tooltip: "Go back to the login screen", action: options.close };
    this.#backdrop.pin(menuBar(tree, [...options.menu, logOut]), { x: 1, y: 1 });
    this.sounds = this.own(new Sounds(options.audio, options.settings, tree.report));
    this.own(() => this.#silenceWorld());

    const overlay = new FullScreen(tree);
    overlay.band = Band.popup;
    overlay.passThrough = true;
    this.notices = root.add(overlay).pin(new NoticeBoard(tree), { x: 0.5, y: 0.02 });
    this.notices.onPost(({ text, isError, sound }) => {
      if (sound !== undefined) this.sounds.play(() => game.resources.load(sound), "uiVolume");
      else if (isError) this.sounds.playNamed("sfx/error");
      if (isError) this.#lastError = { text, at: tree.toolkit.clock.now() };
    });

    let pressed: Point | undefined;
    root.listen("down", ({ x, y }) => {
      pressed = { x, y };
    });
    const lastPress = (): Point => pressed ?? { x: root.w >> 1, y: root.h >> 1 };
    this.own(tree.onMessage(({ id, name, args }) => game.models.get(id)?.send(name, ...args)));
    game.models.presentWith(
      new HudPresenter(
        { ...options, notices: this.notices, sounds: this.sounds, lastPress, onWorldDrawn: this.#worldDrawn.event },
        WIDGET_TYPES,
      ),
    );
  }

  get recentError(): string | undefined {
    const error = this.#lastError;
    return error && this.options.tree.toolkit.clock.now() - error.at < LAST_WORDS_MILLISECONDS ? error.text : undefined;
  }

  /** Call it for each frame in which this session is on screen. */
  drawWorld(seconds: number): void {
    const view = this.mapView;
    this.#backdrop.visible = !view?.attached;
    if (!view?.attached) {
      this.#silenceWorld();
      return;
    }
    view.drawWorld(seconds);
    this.#worldDrawn.emit(view);
    if (this.sounds.audible) this.#hearWorld(view);
  }

  /** What lies under a pixel of the world. */
  pick(pixel: Point): WorldTarget | undefined {
    return this.mapView?.pick(pixel);
  }

  takeScreen(): void {
    this.sounds.audible = true;
  }

  /** A session in the background has no meshes and makes no sound. */
  leaveScreen(): void {
    this.sounds.audible = false;
    this.#silenceWorld();
    this.mapView?.hideWorld();
  }

  #hearWorld(view: MapView): void {
    const { game, tree } = this.options;
    const across = (position: Point): number | undefined => {
      const pixel = view.project(position);
      return pixel && pixel.x / view.w;
    };
    this.#soundscape ??= new Soundscape(game.world, this.sounds, tree.toolkit.clock);
    this.#soundscape.hear({ centre: game.models.newest(MapViewModel)!.centre, across });
  }

  #silenceWorld(): void {
    this.#soundscape?.dispose();
    this.#soundscape = undefined;
  }

  get mapView(): MapView | undefined {
    const { game, tree } = this.options;
    const model = game.models.newest(MapViewModel);
    const widget = model && tree.byServerId(model.id);
    return widget instanceof MapView ? widget : undefined;
  }
}
