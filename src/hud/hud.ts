import type { Point } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import { MapViewModel } from "../game/models/map-view.ts";
import { Band, Button } from "../ui/index.ts";
import { Backdrop, FullScreen } from "./screen/layout.ts";
import { NoticeBoard } from "./screen/notice-board.ts";
import { HudPresenter } from "./server/presenter.ts";
import type { HudContext } from "./server/view.ts";
import { WIDGET_TYPES } from "./widget-types.ts";
import { MapView } from "./world/map-view.ts";

export interface HudOptions extends Pick<HudContext, "game" | "tree" | "pictures" | "views"> {
  /** Ends the session from this side. */
  close(): void;
}

/** An error notice this fresh when a session ends is taken to be the reason. */
const LAST_WORDS_MILLISECONDS = 2000;

/** Shows one session's game in a tree, and carries what the widgets send to the server. */
export class Hud extends Owner {
  readonly notices: NoticeBoard;
  readonly #backdrop: Backdrop;
  #lastError: { readonly text: string; readonly at: number } | undefined;

  constructor(private readonly options: HudOptions) {
    super();
    const { game, tree } = options;
    const { root } = tree;
    this.#backdrop = root.add(new Backdrop(tree));
    this.#backdrop.pin(new Button(tree, "Log out"), { x: 1, y: 1 }).onPress(options.close);

    const overlay = new FullScreen(tree);
    overlay.band = Band.popup;
    overlay.passThrough = true;
    this.notices = root.add(overlay).pin(new NoticeBoard(tree), { x: 0.5, y: 0.02 });
    this.notices.onPost(({ text, isError }) => {
      if (isError) this.#lastError = { text, at: tree.toolkit.clock.now() };
    });

    let pressed: Point | undefined;
    root.listen("down", ({ x, y }) => {
      pressed = { x, y };
    });
    const lastPress = (): Point => pressed ?? { x: root.w >> 1, y: root.h >> 1 };
    this.own(tree.onMessage(({ id, name, args }) => game.models.get(id)?.send(name, ...args)));
    game.models.presentWith(new HudPresenter({ ...options, notices: this.notices, lastPress }, WIDGET_TYPES));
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

  /** Call it when the session leaves the screen. */
  hideWorld(): void {
    this.#mapView?.hideWorld();
  }

  get #mapView(): MapView | undefined {
    const { game, tree } = this.options;
    const model = game.models.newest(MapViewModel);
    const widget = model && tree.byServerId(model.id);
    return widget instanceof MapView ? widget : undefined;
  }
}
