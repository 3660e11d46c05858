import { add, type Point, subtract } from "../../base/geometry.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import { uidOf } from "../../protocol/hmap/index.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import { GRID_SIZE, GRID_TILES, gridOfTile, TILE_SIZE, tileOf } from "../../protocol/units.ts";
import { type Args, ResourceRef } from "../../protocol/values/index.ts";
import type { Game } from "../game.ts";
import type { GameScreenModel } from "../models/game-screen.ts";
import type { ExploredMap } from "./explored-map.ts";
import { markingOf } from "./icons/kinds.ts";
import { type ObjectIcon, ObjectIcons } from "./icons/object-icons.ts";
import { IconSettings, type TextStore } from "./icons/settings.ts";
import type { ExploredMaps } from "./maps.ts";
import type { Location } from "./markers.ts";
import type { Frame } from "./places.ts";
import { Recorder } from "./recorder.ts";
import { ServerMarkers } from "./server-markers.ts";

export interface ExplorerContext {
  readonly game: Game;
  readonly maps: ExploredMaps;
  /** Empty where nothing is to be saved. */
  readonly server: string;
  readonly preferences: TextStore;
}

/** One character's part in the explored map: it records what the character sees, and knows where on the map that is. */
export class Explorer extends Owner {
  readonly game: Game;
  readonly iconSettings: IconSettings;
  readonly icons: ObjectIcons;
  readonly serverMarkers: ServerMarkers;
  #using: { readonly map: ExploredMap; readonly release: Cancel; recorder: Recorder };
  /** The overlays that the map window draws, with an entry for each who wants one. */
  readonly #shownTags = new Set<{ readonly tag: string }>();

  constructor(
    private readonly context: ExplorerContext,
    readonly screen: GameScreenModel,
  ) {
    super();
    const { game, preferences } = context;
    this.game = game;
    this.#using = this.#useMap();
    this.own(() => this.#using.release());
    this.iconSettings = new IconSettings(preferences, this.#preferenceKey("map-icons"));
    this.icons = this.own(new ObjectIcons(game, this.iconSettings, () => this.map.resources, screen.context.report));
    this.serverMarkers = this.own(new ServerMarkers(game, () => this.map));
    this.icons.onAppear((icon) => this.#markByIcon(icon));
    this.own(
      screen.onMapMessage(({ name, args }) => {
        try {
          if (name === "map-mark") this.#mark(args);
          else this.#listIcons(args);
        } catch (error) {
          screen.context.report(`${screen.type}.${name}`, error);
        }
      }),
    );
  }

  get map(): ExploredMap {
    return this.#using.map;
  }

  /** Gives the character a map of that name, from now on. The empty name is the one that the world's characters share. */
  set ownMap(name: string) {
    this.context.preferences.set(this.#preferenceKey("own-map"), name || undefined);
    const { release } = this.#using;
    this.#using = this.#useMap();
    release();
  }

  /** How the session's grids lie on the map, once any of them is recorded. */
  get frame(): Frame | undefined {
    const centre = this.screen.mapView?.centre;
    return centre && this.#using.recorder.frame(gridOfTile(tileOf(centre)));
  }

  /** Where the character stands. */
  get here(): Location | undefined {
    const centre = this.screen.mapView?.centre;
    return centre && this.locationOf(centre);
  }

  /** Of a position in the session's world units. It is not rounded to a tile. */
  locationOf(position: Point, frame = this.frame): Location | undefined {
    if (!frame) return undefined;
    const { segment, offset } = frame;
    return {
      segment,
      x: position.x / TILE_SIZE + offset.x * GRID_TILES,
      y: position.y / TILE_SIZE + offset.y * GRID_TILES,
    };
  }

  /** The middle of a location's tile, in the session's world units, if it is in the character's segment. */
  positionOf({ segment, x, y }: Location, frame = this.frame): Point | undefined {
    if (frame?.segment !== segment) return undefined;
    return {
      x: (Math.floor(x) + 0.5) * TILE_SIZE - frame.offset.x * GRID_SIZE,
      y: (Math.floor(y) + 0.5) * TILE_SIZE - frame.offset.y * GRID_SIZE,
    };
  }

  /** The session's coordinates of a recorded grid, if it is in the character's segment. */
  locate(gridId: bigint): Point | undefined {
    const { frame } = this;
    const place = this.map.places.of(BigInt.asIntN(64, gridId));
    return frame && place?.segment === frame.segment ? subtract(place, frame.offset) : undefined;
  }

  /** The recorded grid at the session's coordinates. */
  gridIdAt(coord: Point): bigint | undefined {
    const { frame } = this;
    return frame && this.map.places.at(frame.segment, add(coord, frame.offset))?.id;
  }

  /** The map window draws the overlays with this tag for as long as anybody wants it to. */
  showOnMap(tag: string): Cancel {
    const hold = { tag };
    this.#shownTags.add(hold);
    return () => void this.#shownTags.delete(hold);
  }

  showsOnMap(tag: string): boolean {
    return [...this.#shownTags].some((hold) => hold.tag === tag);
  }

  #preferenceKey(kind: string): string {
    return `${kind}/${this.context.server}/${this.screen.worldId}/${this.screen.character}`;
  }

  #useMap() {
    const { game, maps, server, preferences } = this.context;
    const own = preferences.get(this.#preferenceKey("own-map")) ?? "";
    const { map, release } = maps.use({ server, world: this.screen.worldId, own });
    map.resources.use(game.resources.pool);
    const stopListening = map.onRemoval(() => {
      using.recorder.dispose();
      using.recorder = new Recorder(game.world, map);
    });
    const using = {
      map,
      recorder: new Recorder(game.world, map),
      release() {
        stopListening();
        using.recorder.dispose();
        release();
      },
    };
    return using;
  }

  #listIcons(args: Args): void {
    const tag = this.iconSettings.receive(args);
    if (tag !== undefined) this.screen.send("map-icons", tag);
  }

  #mark(args: Args): void {
    const thing = args.has(1) ? uidOf(args.values[1]) : 0n;
    const ref = this.game.resources.ref(args.resource(2));
    const data = new Uint8Array(args.bytes(4, NO_DATA));
    const icon = () => ref.value && { resource: ref.value, data, thing };
    const name = args.string(3, "");
    this.serverMarkers.request({ objectId: args.objectId(0), name, icon, adds: true, renames: true });
  }

  #markByIcon({ object, resource, variant, title }: ObjectIcon): void {
    const marking = markingOf(resource);
    if (marking === "never") return;
    const data = new Uint8Array(object.icon!.data);
    this.serverMarkers.request({
      objectId: object.id,
      name: title,
      icon: () => ({ resource: new ResourceRef(resource.name, resource.version), data, thing: 0n }),
      adds: this.iconSettings.choiceOf(resource.name, variant.key).mark ?? marking === "usual",
      renames: false,
    });
  }
}

/** The explorers of one game: one for each time that a character is played. */
export class Explorers {
  readonly #byScreen = new WeakMap<GameScreenModel, Explorer>();

  constructor(private readonly context: ExplorerContext) {}

  get current(): Explorer | undefined {
    const { screen } = this.context.game;
    return screen && this.#byScreen.get(screen);
  }

  /** It lasts as long as the screen does. */
  of(screen: GameScreenModel): Explorer {
    if (!this.#byScreen.has(screen)) this.#byScreen.set(screen, screen.own(new Explorer(this.context, screen)));
    return this.#byScreen.get(screen)!;
  }
}
