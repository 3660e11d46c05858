import {
  compressedLayer,
  decodeGrid,
  encodeGrid,
  GridAssembler,
  type GridUpdate,
  heightLayer,
  idLayer,
  overlayLayers,
  splitGrid,
  tileLayer,
} from "../map/index.ts";
import { AttributeType, encodeAttribute, type RawAttribute } from "../objects/index.ts";
import { readAttribute } from "../objects/read-attribute.ts";
import { decodeServerMessage, encodeMessage, type ServerMessage } from "../session/index.ts";
import { Reader, type ResourceKey, type Value, Writer } from "../values/index.ts";
import type { RecordedEvent } from "./lines.ts";
import { Masks } from "./masks.ts";

/** By widget type, with `.message` or `.*`: arguments whose words are the game's own. All other text is masked. */
const GAMES_OWN = new Set([
  ...["acnt", "av", "ibtn", "ichk", "img", "img.ch", "gameui.setbelt2", "gameui.map-icons", "mapview.*", "chr.attr"],
  ...["battr.*", "skill.*", "credo.*", "expls.*", "*.gk", "*.curs"],
]);

/** Their bytes are a cookie, or what the player has noted of somebody. */
const SECRET_BYTES = new Set(["sess", "buddy"]);

/** An attribute that puts a name over a character: the name, and then two bytes. */
const NAME_ATTRIBUTE = "ui/obj/buddy-n";

/** Takes what people wrote or are called, the keys, and the ids of the ground out of a recording's events, in order. */
export class Scrubber {
  readonly #masks = new Masks();
  readonly #widgetTypes = new Map<number, string>();
  readonly #resourceNames = new Map<number, string>();
  readonly #tilesets = new Map<number, ResourceKey>();
  readonly #assembler = new GridAssembler();
  #transfers = 0;

  /** What stands in for an event. It throws for one that cannot be read, and so cannot be known to be clean. */
  scrub(event: RecordedEvent): RecordedEvent[] {
    switch (event.kind) {
      case "message": {
        const message = this.#message(decodeServerMessage(event.message));
        return message ? [{ ...event, message: encodeMessage(message) }] : [];
      }
      case "delta":
        return [{ ...event, delta: { ...event.delta, attributes: event.delta.attributes.map(this.#attribute) } }];
      case "mapPiece": {
        const whole = this.#assembler.add(event.body, event.time);
        const pieces = whole ? splitGrid(++this.#transfers, this.#grid(decodeGrid(whole))) : [];
        return pieces.map((body) => ({ ...event, body }));
      }
      case "close":
        return [event];
    }
  }

  #message(message: ServerMessage): ServerMessage | undefined {
    switch (message.kind) {
      case "sessionKey":
        return undefined;
      case "resourceBinding":
        this.#resourceNames.set(message.id, message.resource.name);
        return message;
      case "newWidget": {
        const { id, type, placement, args } = message;
        this.#widgetTypes.set(id, type);
        return { ...message, placement: this.#placement(placement), args: this.#args(type, [type], args) };
      }
      case "addWidget":
        return { ...message, placement: this.#placement(message.placement) };
      case "widgetMessage": {
        const { id, name, args } = message;
        const type = this.#widgetTypes.get(id) ?? "";
        return { ...message, args: this.#args(type, [`${type}.${name}`, `${type}.*`, `*.${name}`], args) };
      }
      default:
        return message;
    }
  }

  #args(type: string, keys: readonly string[], args: readonly Value[]): readonly Value[] {
    if (keys.some((key) => GAMES_OWN.has(key))) return args;
    return args.map((value) =>
      value instanceof Uint8Array && SECRET_BYTES.has(type) ? new Uint8Array() : this.#masks.value(value),
    );
  }

  /** It starts with a slot's name or an expression, and a window's expression follows `misc`. */
  #placement(placement: readonly Value[]): Value[] {
    const kept = placement[0] === "misc" ? 2 : 1;
    return placement.map((value, index) => (index < kept ? value : this.#masks.value(value)));
  }

  readonly #attribute = ({ type, payload }: RawAttribute): RawAttribute => {
    const attribute = readAttribute(type, new Reader(payload), payload.length);
    switch (attribute.type) {
      case AttributeType.speech:
        return encodeAttribute({
          ...attribute,
          speech: { ...attribute.speech, text: this.#masks.text(attribute.speech.text) },
        });
      case AttributeType.sprite:
      case AttributeType.overlay: {
        const sprite = attribute.sprite && { ...attribute.sprite, data: this.#masks.bytes(attribute.sprite.data) };
        return sprite ? encodeAttribute({ ...attribute, sprite }) : { type, payload };
      }
      case AttributeType.resourceAttribute:
        return encodeAttribute({ ...attribute, data: this.#served(attribute.resource, attribute.data) });
      default:
        return { type, payload };
    }
  };

  /** An attribute may come before its resource is named, and could then be a name of any length. */
  #served(resource: number, data: Uint8Array): Uint8Array {
    const name = this.#resourceNames.get(resource);
    if (name === undefined) return new Uint8Array();
    if (name !== NAME_ATTRIBUTE || data.length === 0) return this.#masks.bytes(data);
    const reader = new Reader(data);
    return new Writer().string(this.#masks.text(reader.string())).bytes(reader.rest()).finish();
  }

  #grid({ coord, id, tiles, tilesets, heights, overlays }: GridUpdate): Uint8Array {
    for (const [tile, tileset] of tilesets) this.#tilesets.set(tile, tileset);
    const layers = [
      ...(id === undefined ? [] : [idLayer(this.#masks.id(id))]),
      ...(tiles ? [tileLayer(tiles, this.#tilesets as Map<number, number>)] : []),
      ...(heights ? [heightLayer(heights)] : []),
      ...(overlays ? overlayLayers(overlays) : []),
    ];
    return encodeGrid(coord, [compressedLayer(layers)]);
  }
}
