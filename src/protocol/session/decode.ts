import type { Message } from "../link.ts";
import { Reader, ResourceRef, readList, WireError } from "../values/index.ts";
import { END_OF_IDS, MessageType } from "./message-type.ts";
import type { ClientMessage, GlobalEntry, MapChange, ServerMessage, SessionKey, WidgetMessage } from "./messages.ts";

/** Throws a `WireError` for a malformed message or an unknown type. Fragments must have been joined. */
export function decodeServerMessage({ type, payload }: Message): ServerMessage {
  const reader = new Reader(payload);
  switch (type) {
    case MessageType.newWidget:
      return {
        kind: "newWidget",
        id: reader.int32(),
        type: reader.string(),
        parent: reader.int32(),
        placement: readList(reader),
        args: readList(reader),
      };
    case MessageType.destroyWidget:
      return { kind: "destroyWidget", id: reader.int32() };
    case MessageType.addWidget:
      return { kind: "addWidget", id: reader.int32(), parent: reader.int32(), placement: readList(reader) };
    case MessageType.barrier: {
      const waitsFor = readIds(reader);
      return { kind: "barrier", waitsFor, holdsBack: reader.atEnd ? waitsFor : readIds(reader) };
    }
    case MessageType.resourceBinding:
      return {
        kind: "resourceBinding",
        id: reader.uint16(),
        resource: new ResourceRef(reader.string(), reader.uint16()),
      };
    case MessageType.globals:
      return { kind: "globals", incremental: reader.uint8() !== 0, entries: readGlobalEntries(reader) };
    case MessageType.mapInvalidation:
      return { kind: "mapInvalidation", change: readMapChange(reader) };
    default:
      return readTwoWay(type, reader);
  }
}

/** Throws a `WireError` for a malformed message or an unknown type. */
export function decodeClientMessage({ type, payload }: Message): ClientMessage {
  const reader = new Reader(payload);
  if (type === MessageType.userAgent) return { kind: "userAgent", key: reader.string(), value: reader.string() };
  return readTwoWay(type, reader);
}

function readTwoWay(type: number, reader: Reader): WidgetMessage | SessionKey {
  if (type === MessageType.sessionKey) return { kind: "sessionKey", key: reader.rest() };
  if (type !== MessageType.widgetMessage) throw new WireError("format", `unknown message type ${type}`);
  return { kind: "widgetMessage", id: reader.int32(), name: reader.string(), args: readList(reader) };
}

function readIds(reader: Reader): number[] {
  const ids: number[] = [];
  while (!reader.atEnd) {
    const id = reader.int32();
    if (id === END_OF_IDS) break;
    ids.push(id);
  }
  return ids;
}

function readGlobalEntries(reader: Reader): GlobalEntry[] {
  const entries: GlobalEntry[] = [];
  while (!reader.atEnd) entries.push({ name: reader.string(), args: readList(reader) });
  return entries;
}

function readMapChange(reader: Reader): MapChange {
  const code = reader.uint8();
  if (code === 0) return { action: "refresh", grid: reader.coord() };
  if (code === 1) return { action: "keep", min: reader.coord(), max: reader.coord() };
  return code === 2 ? { action: "clear" } : { action: "unknown", code };
}
