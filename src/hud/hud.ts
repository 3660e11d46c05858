import type { Point } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import { MapViewModel, type WorldTarget } from "../game/models/map-view.ts";
import { Band } from "../ui/index.ts";
import { Backdrop, FullScreen } from "./screen/layout.ts";
import { menuBar } from "./screen/menu-bar.ts";
import { NoticeBoard } from "./screen/notice-board.ts";
import { HudPresenter } from "./server/presenter.ts";
import type { HudContext } from "./server/view.ts";
import { type Audio, Sounds } from "./sounds.ts";
import { WIDGET_TYPES } from "./widget-types.ts";
import { MapView } from "./world/map-view.ts";

export interface HudOptions
  extends Pick<HudContext, "game" | "tree" | "pictures" | "views" | "settings" | "macros" | "menu"> {
  readonly audio: Audio | undefined;
  /** Ends the session from this side. */
  close(): void;
}

/** An error notice this fresh when a session ends is taken to be the reason. */
const LAST_WORDS_MILLISECONDS = 2000;

/** Shows one session's game in a tree, and carries what the widgets send to the server. */
export class Hud extends Owner {
  readonly notices: NoticeBoard;
  readonly #sounds: Sounds;
  readonly #backdrop: Backdrop;
  #lastError: { readonly text: string; readonly at: number } | undefined;

  constructor(private readonly options: HudOptions) {
    super();
    const { game, tree } = options;
    const { root } = tree;
    this.#backdrop = root.add(new Backdrop(tree));
    const logOut = { text: "Log out", tooltip: "Go back to the login screen", action: options.close };
    this.#backdrop.pin(menuBar(tree, [...options.menu, logOut]), { x: 1, y: 1 });
    this.#sounds = this.own(new Sounds(options.audio, options.settings, tree.report));

    const overlay = new FullScreen(tree);
    overlay.band = Band.popup;
    overlay.passThrough = true;
    this.notices = root.add(overlay).pin(new NoticeBoard(tree), { x: 0.5, y: 0.02 });
    this.notices.onPost(({ text, isError, sound }) => {
      if (sound !== undefined) this.#sounds.play(() => game.resources.load(sound), "uiVolume");
      if (isError) this.#lastError = { text, at: tree.toolkit.clock.now() };
    });

    let pressed: Point | undefined;
    root.listen("down", ({ x, y }) => {
      pressed = { x, y };
    });
    const lastPress = (): Point => pressed ?? { x: root.w >> 1, y: root.h >> 1 };
    this.own(tree.onMessage(({ id, name, args }) => game.models.get(id)?.send(name, ...args)));
    game.models.presentWith(
      new HudPresenter({ ...options, notices: this.notices, sounds: this.#sounds, lastPress }, WIDGET_TYPES),
    );
  }

  get recentError(): string | undefined {
    const error = this.#lastError;
    return error && this.options.tree.toolkit.clock.now() - error.at < LAST_WORDS_MILLISECONDS ? error.text : undefined;
  }

  /** Call it for each frame in which this session is on screen. */
  drawWorld(seconds: number): void {
    const view = this.#mapView;
    this.#backdrop.visible = !view?.attached;
    if (view?.attached) view.drawWorld(seconds);
  }

  /** What lies under a pixel of the world. */
  pick(pixel: Point): WorldTarget | undefined {
    return this.#mapView?.pick(pixel);
  }

  takeScreen(): void {
    this.#sounds.audible = true;
  }

  /** A session in the background has no meshes and makes no sound. */
  leaveScreen(): void {
    this.#sounds.audible = false;
    this.#mapView?.hideWorld();
  }

  get #mapView(): MapView | undefined {
    const { game, tree } = this.options;
    const model = game.models.newest(MapViewModel);
    const widget = model && tree.byServerId(model.id);
    return widget instanceof MapView ? widget : undefined;
  }
}
