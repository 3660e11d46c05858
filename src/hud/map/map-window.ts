import contract from "@iconify-icons/game-icons/contract.js";
import crown from "@iconify-icons/game-icons/crown.js";
import flag from "@iconify-icons/game-icons/flying-flag.js";
import positionMarker from "@iconify-icons/game-icons/position-marker.js";
import hidden from "@iconify-icons/game-icons/sight-disabled.js";
import type { Cancel } from "../../base/owner.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import { type Location, type Marker, NEW_MARKER_COLOR } from "../../game/explored/markers.ts";
import { type ButtonInput, MouseButton, type Painter, Row, type Tree, Widget, Window } from "../../ui/index.ts";
import { bindClientKey, type KeyId } from "../options/keys.ts";
import { IconButton } from "../screen/icon-button.ts";
import type { Icon } from "../screen/icons.ts";
import type { HudContext } from "../server/view.ts";
import { MapCanvas } from "./map-canvas.ts";
import { MarkerPanel, PANEL_WIDTH } from "./marker-panel.ts";
import type { Pin } from "./pins.ts";
import { watchWhileOpen } from "./watch-while-open.ts";

const GAP = 8;
const INSET = 6;
const COMPACT = "map/compact";
/** The tag of the provinces on the map, which is not their tag in the world. */
const REALM_TAG = "realm";

const MINUS: Icon = { body: '<path d="M80 216h352v80H80z"/>' };
const PLUS: Icon = { body: '<path d="M80 216h136V80h80v136h136v80H296v136h-80V296H80z"/>' };

export class MapWindow extends Window {
  override readonly type = "MapWnd";

  constructor(tree: Tree) {
    super(tree, { title: "Map", size: { w: 680, h: 420 }, resizable: true, minimumSize: { w: 240, h: 200 } });
  }
}

class LargeMap extends MapCanvas {
  /** Answers whether it has used a click. */
  takesClick: (location: Location, pin: Pin | undefined, press: ButtonInput) => boolean = () => false;

  protected override get overlayTags(): readonly string[] {
    return this.explorer.showsOnMap(REALM_TAG) ? [REALM_TAG] : [];
  }

  protected override clicked(location: Location, pin: Pin | undefined, press: ButtonInput): void {
    if (!this.takesClick(location, pin, press)) super.clicked(location, pin, press);
  }

  override drawOver(painter: Painter): void {
    painter.surface(this.look("minimap.frame"), 0, 0, this.w, this.h);
  }
}

/** What the map window holds: the map with its tools, and the markers beside it. */
export class MapPage extends Widget {
  readonly #map: LargeMap;
  readonly #panel: MarkerPanel;
  readonly #tools: Row;
  readonly #placing: IconButton;

  constructor(
    private readonly window: Window,
    context: HudContext,
    private readonly explorer: Explorer,
  ) {
    const { tree, mapPictures } = context;
    super(tree);
    const map = this.addPart(
      new LargeMap(context, explorer, { w: 0, h: 0 }, { draggable: true, namesMarkers: true, zoomKey: "map/zoom" }),
    );
    this.#map = map;
    map.takesClick = (location, pin, press) => this.#click(location, pin?.marker, press);
    this.#panel = this.addPart(
      new MarkerPanel(context, explorer, (marker, inList) => {
        map.chosen = marker;
        if (marker && inList) map.lookAt(explorer.map.markers.locate(marker));
      }),
    );
    this.#panel.visible = tree.toolkit.preferences.get(COMPACT) === undefined;
    this.#tools = this.addPart(new Row(tree, { gap: 3 }));

    const follow = this.#addTool(positionMarker, "Follow the character", "mapwnd/home", () => map.lookAt(undefined));
    this.#placing = this.#addTool(
      flag,
      "Add a marker: click the map, or click this again for where you stand",
      "mapwnd/mark",
      () => {
        const { here } = explorer;
        if (this.#placing.lit && here) this.#addMarker(here);
        else this.#place(!this.#placing.lit);
      },
    );
    this.#addSwitch(hidden, "Hide the markers", "mapwnd/hmark", (hides) => {
      map.showsMarkers = !hides;
    });
    let releaseRealms: Cancel | undefined;
    this.own(() => releaseRealms?.());
    this.#addSwitch(crown, "Provinces", "mapwnd/prov", (shown) => {
      releaseRealms?.();
      releaseRealms = shown ? explorer.showOnMap(REALM_TAG) : undefined;
    });
    this.#addSwitch(contract, "Compact window", "mapwnd/compact", (compact) => this.#compact(compact)).lit =
      !this.#panel.visible;
    this.#addTool(MINUS, "Zoom out", undefined, () => map.zoom--);
    this.#addTool(PLUS, "Zoom in", undefined, () => map.zoom++);

    const showFollowing = (): void => {
      follow.lit = map.following;
    };
    showFollowing();
    watchWhileOpen(window, () => map.following, showFollowing);
    watchWhileOpen(
      window,
      () => `${explorer.map.name.own} ${explorer.map.markers.revision}`,
      () => this.#panel.refresh(),
    );
    watchWhileOpen(
      window,
      () => mapPictures.revision + explorer.map.resources.revision,
      () => this.#panel.invalidate(),
    );
  }

  override added(): void {
    this.parentResized();
  }

  override parentResized(): void {
    this.resize(this.window.contentSize);
    const beside = this.#panel.visible ? PANEL_WIDTH + GAP : 0;
    this.#map.resize({ w: this.w - beside, h: this.h });
    this.#panel.move({ x: this.w - PANEL_WIDTH, y: 0 });
    this.#panel.resize({ w: PANEL_WIDTH, h: this.h });
    this.#tools.move({ x: INSET, y: this.h - this.#tools.h - INSET });
  }

  /** Its key works only while the window is open, since the camera has some of the same. */
  #addTool(icon: Icon, text: string, key: KeyId | undefined, action: () => void): IconButton {
    const button = this.#tools.add(new IconButton(this.tree, icon, text, 26));
    button.onPress(action);
    if (key) bindClientKey(button, key, () => button.showing && button.drive());
    return button;
  }

  #addSwitch(icon: Icon, text: string, key: KeyId, changed: (on: boolean) => void): IconButton {
    const button = this.#addTool(icon, text, key, () => {
      button.lit = !button.lit;
      changed(button.lit);
    });
    return button;
  }

  /** The map keeps its size, and the window changes. */
  #compact(compact: boolean): void {
    const { window } = this;
    this.tree.toolkit.preferences.set(COMPACT, compact ? "true" : undefined);
    this.#panel.visible = !compact;
    window.stretchTo({ w: this.w + (compact ? -1 : 1) * (PANEL_WIDTH + GAP), h: this.h });
    window.gestureEnded("resize");
    this.parentResized();
  }

  #place(placing: boolean): void {
    this.#placing.lit = placing;
    this.#map.cursor = placing ? "crosshair" : undefined;
  }

  #click(location: Location, marker: Marker | undefined, { button }: ButtonInput): boolean {
    const isLeft = button === MouseButton.left;
    if (this.#placing.lit) {
      if (isLeft) this.#addMarker(location);
      this.#place(false);
      return true;
    }
    if (!marker || !isLeft || !this.#panel.visible) return false;
    this.#panel.choose(marker);
    return true;
  }

  #addMarker(location: Location): void {
    const marker = this.explorer.map.markers.addAt(location, { name: "New marker", color: NEW_MARKER_COLOR });
    this.#place(false);
    if (marker && this.#panel.visible) this.#panel.choose(marker, true);
  }
}
