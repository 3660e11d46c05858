import crown from "@iconify-icons/game-icons/crown.js";
import pawPrint from "@iconify-icons/game-icons/paw-print.js";
import village from "@iconify-icons/game-icons/village.js";
import fence from "@iconify-icons/game-icons/wooden-fence.js";
import { contains, type Point, type Rect } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import { Checkbox, type Painter, Panel, Picture, type Tree, Widget } from "../../ui/index.ts";
import { clientKey, type KeyId } from "../options/keys.ts";
import type { GameScreen } from "../screen/game-screen.ts";
import { paintIconButton } from "../screen/icon-button.ts";
import type { Icon } from "../screen/icons.ts";
import type { HudContext } from "../server/view.ts";
import { MapCanvas } from "./map-canvas.ts";

const MAP_SIZE = { w: 190, h: 180 };
const FRAME = 5;
/** In the official client each button is a picture of this size that is clear but for its face. Addons count on that. */
const BUTTON_SIZE = { w: 104, h: 68 };
const FACE = { w: 22, h: 21 };
const GAP = 2;

class CornerMap extends MapCanvas {
  override readonly type = "CornerMap";
}

class MapMenu extends Widget {
  override readonly type = "MapMenu";
}

interface Switch {
  readonly title: string;
  readonly key: KeyId;
  readonly icon: Icon;
  /** The official client's picture, by which addons know the button, and where its face is in that. */
  readonly picture: string;
  readonly face: Point;
}

const CLAIMS: readonly (Switch & { readonly tag: string })[] = [
  { tag: "cplot", title: "Personal claims", key: "ol-claim", icon: fence, picture: "claim", face: { x: 1, y: 14 } },
  { tag: "vlg", title: "Village claims", key: "ol-vil", icon: village, picture: "vil", face: { x: 25, y: 23 } },
  { tag: "prov", title: "Provinces", key: "ol-rlm", icon: crown, picture: "rlm", face: { x: 49, y: 25 } },
];
const ICONS: Switch = {
  title: "Icon settings",
  key: "map-icons",
  icon: pawPrint,
  picture: "ico",
  face: { x: 32, y: 45 },
};

class MenuCheckBox extends Checkbox {
  override readonly type = "MenuCheckBox";
  readonly picture: Picture;
  readonly #face: Rect;

  constructor(
    tree: Tree,
    private readonly entry: Switch,
  ) {
    super(tree);
    this.picture = new Picture({ width: 0, height: 0 }, 1, `gfx/hud/lbtn-${entry.picture}`);
    this.#face = { ...entry.face, ...FACE };
    this.tooltip = entry.title;
    this.hotkey = clientKey(tree.toolkit, entry.key);
    this.setSize(BUTTON_SIZE);
  }

  override restyled(): void {
    this.invalidate();
  }

  override covers(x: number, y: number): boolean {
    return contains(this.#face, { x, y });
  }

  override draw(painter: Painter): void {
    paintIconButton(
      painter,
      this.look("button"),
      this.entry.icon,
      this.#face,
      this.hovered ? "hover" : undefined,
      this.value,
    );
  }
}

/** Docks the minimap, and the switches above it. The result is the switch for the icon settings. */
export function furnishCorner(screen: GameScreen, context: HudContext, explorer: Explorer): Checkbox {
  const { tree, game } = context;
  const size = { w: (CLAIMS.length + 1) * (FACE.w + GAP) - GAP, h: FACE.h };
  const holder = new Widget(tree, size);
  const menu = holder.add(new MapMenu(tree, size));
  const addSwitch = (each: Switch): MenuCheckBox =>
    menu.add(new MenuCheckBox(tree, each), { x: menu.children.length * (FACE.w + GAP) - each.face.x, y: -each.face.y });
  for (const claim of CLAIMS) {
    const box = addSwitch(claim);
    const preference = `map/show/${claim.tag}`;
    let release: Cancel | undefined;
    const show = (shown: boolean): void => {
      release?.();
      release = shown ? game.world.map.markings.show(claim.tag) : undefined;
    };
    box.value = tree.toolkit.preferences.get(preference) !== undefined;
    show(box.value);
    box.own(() => show(false));
    box.onChange((shown) => {
      tree.toolkit.preferences.set(preference, shown ? "true" : undefined);
      show(shown);
    });
  }
  const icons = addSwitch(ICONS);
  screen.dock("minimap", holder);

  const plate = new Panel(tree, { w: MAP_SIZE.w + 2 * FRAME, h: MAP_SIZE.h + 2 * FRAME }, "hud.menu.left");
  const traits = { draggable: false, namesMarkers: false, zoomKey: "map/corner-zoom" };
  plate.add(new CornerMap(context, explorer, MAP_SIZE, traits), { x: FRAME, y: FRAME });
  plate.listen("overlay", (painter) => painter.surface(plate.look("minimap.frame"), 0, 0, plate.w, plate.h));
  screen.dock("minimap", plate);
  return icons;
}
