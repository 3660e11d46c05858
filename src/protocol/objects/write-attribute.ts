import { toWireAngle, toWirePosition, WIRE_STEP } from "../units.ts";
import { NO_RESOURCE, WireError, Writer } from "../values/index.ts";
import { type Attribute, type AttributeOf, AttributeType, type Equipment, type ResourceData } from "./attributes.ts";
import type { RawAttribute } from "./delta.ts";
import { END_OF_EQUIPMENT, HAS_DATA, HAS_OFFSET, NO_OBJECT, PoseFlag, STOP_MOTION, Steps } from "./layout.ts";

export function encodeAttribute(attribute: Attribute): RawAttribute {
  return { type: attribute.type, payload: writePayload(new Writer(), attribute).finish() };
}

function writePayload(writer: Writer, attribute: Attribute): Writer {
  switch (attribute.type) {
    case AttributeType.move:
      return writer.coord(toWirePosition(attribute.position)).int16(toWireAngle(attribute.angle));
    case AttributeType.sprite:
      return writeResource(writer, attribute.sprite);
    case AttributeType.lineBegin:
      return writer.coord(toWirePosition(attribute.start)).coord(toWirePosition(attribute.velocity));
    case AttributeType.lineStep: {
      if (attribute.time === undefined) return writer.int32(STOP_MOTION);
      const word = Math.round(attribute.time * Steps.second);
      if (attribute.end === undefined) return writer.int32(word);
      return writer.int32(word | 0x80000000).int32(Math.round(attribute.end * Steps.second));
    }
    case AttributeType.speech:
      return writer.int16(Math.round(attribute.speech.height * Steps.height)).string(attribute.speech.text);
    case AttributeType.composite:
      return writer.int16(attribute.base);
    case AttributeType.zOffset:
      return writer.int16(Math.round(attribute.offset * Steps.height));
    case AttributeType.light:
      return writer.coord(attribute.light.offset).int16(attribute.light.size).int8(attribute.light.strength);
    case AttributeType.avatar:
      for (const layer of attribute.layers) writer.int16(layer);
      return writer.int16(NO_RESOURCE);
    case AttributeType.follow: {
      const { following } = attribute;
      if (!following) return writer.int32(NO_OBJECT);
      return writer.int32(following.target).int16(following.resource).string(following.at);
    }
    case AttributeType.homing: {
      const { chase } = attribute;
      if (!chase) return writer.int32(NO_OBJECT);
      writer.int32(chase.target).coord(toWirePosition(chase.position));
      return writer.int32(Math.round(chase.speed / WIRE_STEP));
    }
    case AttributeType.overlay:
      writer.int32((attribute.id << 1) | Number(attribute.persistent));
      return attribute.sprite ? writeResource(writer, attribute.sprite) : writer.int16(NO_RESOURCE);
    case AttributeType.health:
      return writer.int8(Math.round(attribute.health * Steps.health));
    case AttributeType.poses:
      return writePoses(writer, attribute);
    case AttributeType.models:
      for (const { resource, materials } of attribute.models) writeResources(writer.int16(resource), materials);
      return writer.int16(NO_RESOURCE);
    case AttributeType.equipment:
      for (const piece of attribute.equipment) writeEquipment(writer, piece);
      return writer.int8(END_OF_EQUIPMENT);
    case AttributeType.icon:
      if (!attribute.icon) return writer.int16(NO_RESOURCE);
      return writer.int16(attribute.icon.resource).int8(0).bytes(attribute.icon.data);
    case AttributeType.resourceAttribute:
      return writeData(writer.int16(attribute.resource), attribute.data);
  }
}

function writePoses(writer: Writer, { sequence, blend, standing, once }: AttributeOf<AttributeType.poses>): Writer {
  writer.int8((blend ? PoseFlag.blend : 0) | (standing ? PoseFlag.standing : 0) | (once ? PoseFlag.once : 0));
  writer.int8(sequence);
  if (standing) writeResources(writer, standing);
  if (once) writeResources(writer, once.poses).int8(Math.round(once.seconds * Steps.poseSecond));
  return writer;
}

function writeEquipment(writer: Writer, piece: Equipment): void {
  const hasOffset = piece.offset.some((part) => part !== 0);
  writeResource(writer.int8(piece.kind | (hasOffset ? HAS_OFFSET : 0)).string(piece.at), piece);
  if (hasOffset) for (const part of piece.offset) writer.int16(Math.round(part * Steps.equipmentOffset));
}

function writeResources(writer: Writer, resources: readonly ResourceData[]): Writer {
  for (const resource of resources) writeResource(writer, resource);
  return writer.int16(NO_RESOURCE);
}

function writeResource(writer: Writer, { resource, data }: ResourceData): Writer {
  if (resource >= NO_RESOURCE - HAS_DATA) {
    throw new WireError("limit", `resource id ${resource} is too high for an object attribute`);
  }
  return data.length === 0 ? writer.int16(resource) : writeData(writer.int16(resource | HAS_DATA), data);
}

function writeData(writer: Writer, data: Uint8Array): Writer {
  if (data.length > 0xff) throw new WireError("limit", `${data.length} bytes of resource data is more than 255`);
  return writer.int8(data.length).bytes(data);
}
