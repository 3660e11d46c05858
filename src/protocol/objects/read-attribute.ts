import { LRUCache } from "lru-cache";
import { fromWireAngle, fromWirePosition, WIRE_STEP } from "../units.ts";
import { NO_RESOURCE, Reader, WireError } from "../values/index.ts";
import {
  type Attribute,
  AttributeType,
  type Equipment,
  type FigureModel,
  NO_DATA,
  type ResourceData,
} from "./attributes.ts";
import { END_OF_EQUIPMENT, HAS_DATA, HAS_OFFSET, NO_OBJECT, PoseFlag, STOP_MOTION, Steps } from "./layout.ts";

/**
 * Reads the attribute whose payload is the next `length` bytes. Data is copied, so an object never keeps a whole
 * datagram alive. Throws a `WireError` for a short payload or an unknown type.
 */
export function readAttribute(type: number, reader: Reader, length: number): Attribute {
  const end = reader.offset + length;
  // Motion is nearly all of the traffic and is a few bytes long, so it is read in place and checked afterwards.
  const motion = readMotion(type, reader);
  if (!motion) return readState(type, new Reader(reader.bytes(length)));
  if (reader.offset > end) throw new WireError("truncated", `attribute ${type} is only ${length} bytes long`);
  return motion;
}

function readMotion(type: number, reader: Reader): Attribute | undefined {
  switch (type) {
    case AttributeType.move:
      return { type, position: fromWirePosition(reader.coord()), angle: fromWireAngle(reader.uint16()) };
    case AttributeType.lineBegin:
      return { type, start: fromWirePosition(reader.coord()), velocity: fromWirePosition(reader.coord()) };
    case AttributeType.lineStep: {
      const word = reader.int32();
      if (word === STOP_MOTION) return { type, time: undefined, end: undefined };
      const end = word < 0 ? reader.int32() : -1;
      return { type, time: (word & 0x7fffffff) / Steps.second, end: end < 0 ? undefined : end / Steps.second };
    }
    default:
      return undefined;
  }
}

function readState(type: number, reader: Reader): Attribute {
  switch (type) {
    case AttributeType.sprite:
      return { type, sprite: withData(reader, reader.uint16()) };
    case AttributeType.speech:
      return { type, speech: { height: Math.fround(reader.int16() / Steps.height), text: reader.string() } };
    case AttributeType.composite:
      return { type, base: reader.uint16() };
    case AttributeType.zOffset:
      return { type, offset: Math.fround(reader.int16() / Steps.height) };
    case AttributeType.light:
      return { type, light: { offset: reader.coord(), size: reader.uint16(), strength: reader.uint8() } };
    case AttributeType.avatar:
      return { type, layers: readUntilNoResource(reader, (id) => id) };
    case AttributeType.follow: {
      const target = reader.uint32();
      if (target === NO_OBJECT) return { type, following: undefined };
      return { type, following: { target, resource: reader.uint16(), at: reader.string() } };
    }
    case AttributeType.homing: {
      const target = reader.uint32();
      if (target === NO_OBJECT) return { type, chase: undefined };
      return { type, chase: { target, position: fromWirePosition(reader.coord()), speed: reader.int32() * WIRE_STEP } };
    }
    case AttributeType.overlay: {
      const key = reader.uint32();
      const id = reader.uint16();
      const sprite = id === NO_RESOURCE ? undefined : withData(reader, id);
      return { type, id: key >>> 1, persistent: (key & 1) !== 0, sprite };
    }
    case AttributeType.health:
      return { type, health: reader.uint8() / Steps.health };
    case AttributeType.poses:
      return readPoses(reader);
    case AttributeType.models: {
      const readModel = (resource: number): FigureModel => ({ resource, materials: readResources(reader) });
      return { type, models: readUntilNoResource(reader, readModel) };
    }
    case AttributeType.equipment:
      return { type, equipment: readEquipment(reader) };
    case AttributeType.icon: {
      const resource = reader.uint16();
      if (resource === NO_RESOURCE) return { type, icon: undefined };
      reader.skip(1); // flags, which nothing uses
      return { type, icon: { resource, data: copy(reader.rest()) } };
    }
    case AttributeType.resourceAttribute:
      return { type, resource: reader.uint16(), data: copy(reader.bytes(reader.uint8())) };
    default:
      throw new WireError("format", `unknown object attribute ${type}`);
  }
}

function readPoses(reader: Reader): Attribute {
  const flags = reader.uint8();
  return {
    type: AttributeType.poses,
    sequence: reader.uint8(),
    blend: (flags & PoseFlag.blend) !== 0,
    standing: flags & PoseFlag.standing ? readResources(reader) : undefined,
    once:
      flags & PoseFlag.once
        ? { poses: readResources(reader), seconds: Math.fround(reader.uint8() / Steps.poseSecond) }
        : undefined,
  };
}

function readEquipment(reader: Reader): Equipment[] {
  const equipment: Equipment[] = [];
  for (let head = reader.uint8(); head !== END_OF_EQUIPMENT; head = reader.uint8()) {
    const at = reader.string();
    const sprite = withData(reader, reader.uint16());
    const part = (): number => (head & HAS_OFFSET ? Math.fround(reader.int16() / Steps.equipmentOffset) : 0);
    equipment.push({ kind: head & ~HAS_OFFSET, at, ...sprite, offset: [part(), part(), part()] });
  }
  return trimmed(equipment);
}

function readUntilNoResource<T>(reader: Reader, readEntry: (id: number) => T): T[] {
  const entries: T[] = [];
  for (let id = reader.uint16(); id !== NO_RESOURCE; id = reader.uint16()) entries.push(readEntry(id));
  return trimmed(entries);
}

function readResources(reader: Reader): ResourceData[] {
  return readUntilNoResource(reader, (id) => withData(reader, id));
}

function withData(reader: Reader, id: number): ResourceData {
  return { resource: id & ~HAS_DATA, data: id & HAS_DATA ? copy(reader.bytes(reader.uint8())) : NO_DATA };
}

/** An array that has been pushed to has room for seventeen entries, and these are kept for as long as their objects. */
function trimmed<T>(entries: readonly T[]): T[] {
  return entries.slice();
}

/** Most state is a few flags or a plant's stage, and an array of its own would outweigh the rest of the object. */
const MAX_SHARED_BYTES = 3;
const shared = new LRUCache<number, Uint8Array>({ max: 4096 });

function copy(bytes: Uint8Array): Uint8Array {
  if (bytes.length === 0) return NO_DATA;
  if (bytes.length > MAX_SHARED_BYTES) return new Uint8Array(bytes);
  const key = bytes.reduce((sum, byte) => (sum << 8) | byte, 1);
  let array = shared.get(key);
  if (!array) {
    array = new Uint8Array(bytes);
    shared.set(key, array);
  }
  return array;
}
