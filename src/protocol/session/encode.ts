import type { Message } from "../link.ts";
import { Writer, writeClosedList, writeList } from "../values/index.ts";
import { END_OF_IDS, MessageType } from "./message-type.ts";
import type { ClientMessage, MapChange, ServerMessage } from "./messages.ts";

/** Encodes a message of either direction. */
export function encodeMessage(message: ServerMessage | ClientMessage): Message {
  return { type: MessageType[message.kind], payload: writePayload(new Writer(), message).finish() };
}

function writePayload(writer: Writer, message: ServerMessage | ClientMessage): Writer {
  switch (message.kind) {
    case "newWidget":
      writer.int32(message.id).string(message.type).int32(message.parent);
      return writeList(writeClosedList(writer, message.placement), message.args);
    case "widgetMessage":
      return writeList(writer.int32(message.id).string(message.name), message.args);
    case "destroyWidget":
      return writer.int32(message.id);
    case "addWidget":
      return writeList(writer.int32(message.id).int32(message.parent), message.placement);
    case "barrier":
      for (const id of [...message.waitsFor, END_OF_IDS, ...message.holdsBack, END_OF_IDS]) writer.int32(id);
      return writer;
    case "resourceBinding":
      return writer.int16(message.id).string(message.resource.name).int16(message.resource.version);
    case "globals":
      writer.int8(Number(message.incremental));
      for (const { name, args } of message.entries) writeClosedList(writer.string(name), args);
      return writer;
    case "mapInvalidation":
      return writeMapChange(writer, message.change);
    case "sessionKey":
      return writer.bytes(message.key);
    case "userAgent":
      return writer.string(message.key).string(message.value);
  }
}

function writeMapChange(writer: Writer, change: MapChange): Writer {
  if (change.action === "refresh") return writer.int8(0).coord(change.grid);
  if (change.action === "keep") return writer.int8(1).coord(change.min).coord(change.max);
  return writer.int8(change.action === "clear" ? 2 : change.code);
}
