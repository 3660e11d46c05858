import type { Event } from "../../base/emitter.ts";
import type { Point } from "../../base/geometry.ts";
import type { Pending } from "../../base/pending.ts";
import type { Explorers } from "../../game/explored/explorer.ts";
import type { Game } from "../../game/game.ts";
import type { ModelClass, ServerModel } from "../../game/server/model.ts";
import type { Args } from "../../protocol/values/index.ts";
import type { Tree, Widget } from "../../ui/index.ts";
import type { MapPictures } from "../map/pictures/map-pictures.ts";
import type { Macros } from "../menus/macros.ts";
import type { Settings } from "../options/settings.ts";
import type { PictureCache } from "../pictures.ts";
import type { MenuEntry } from "../screen/menu-bar.ts";
import type { NoticeBoard } from "../screen/notice-board.ts";
import type { Sounds } from "../sounds.ts";
import type { Views } from "../world/views.ts";

/** The widget that shows the world. */
export interface DrawnWorld extends Widget {
  /** The pixel of a place `height` world units above the ground. */
  project(position: Point, height?: number): Point | undefined;
}

/** What the widgets of one session are made with. */
export interface HudContext {
  readonly game: Game;
  readonly tree: Tree;
  readonly pictures: PictureCache;
  readonly notices: NoticeBoard;
  readonly sounds: Sounds;
  readonly settings: Settings;
  readonly macros: Macros;
  /** The client's own buttons, which every screen shows beside its own. */
  readonly menu: readonly MenuEntry[];
  /** Absent where there is no 3D. */
  readonly views: Pending<Views> | undefined;
  readonly explorers: Explorers;
  readonly mapPictures: MapPictures;
  /** Each asks the player what it needs to, and tells the outcome. */
  readonly mapFiles: { offerImport(): void; offerExport(): void };
  /** Fires in each frame in which this session's world has been drawn. */
  readonly onWorldDrawn: Event<DrawnWorld>;
  /** Where a mouse button last went down, in root coordinates. */
  lastPress(): Point;
}

/** How one of the server's widgets is shown. */
export interface ServerView {
  /** It gets the server's id, and is disposed with the model. */
  readonly widget: Widget;
  /** The messages of this type, by name. Those common to all widgets need no entry. */
  readonly messages?: Readonly<Record<string, (args: Args) => void>>;
  /** Puts a child where its placement says. Without it, the default placements apply. */
  place?(child: Widget, model: ServerModel): void;
  /** It lays out all its children as each comes or goes, so it is given only so many. */
  readonly arranges?: boolean;
  /** The widget goes where it chooses, whatever its parent and its placement. */
  placeSelf?(): void;
}

export interface WidgetType {
  /** What should load first, because the widget's size depends on it. */
  needs?(context: HudContext, args: Args): Pending<unknown> | undefined;
  create(context: HudContext, model: ServerModel): ServerView;
}

/** A type whose view shows a model of that class. */
export function viewOf<Model extends ServerModel>(
  kind: ModelClass<Model>,
  create: (context: HudContext, model: Model) => ServerView,
): WidgetType {
  return {
    create(context, model) {
      if (!(model instanceof kind)) throw new Error("its arguments were not understood");
      return create(context, model);
    },
  };
}

/** Where a window of the client's own goes: on the game screen or, without one, on the root. */
export function screenOf({ game, tree }: HudContext): Widget {
  return (game.screen && tree.byServerId(game.screen.id)) ?? tree.root;
}
