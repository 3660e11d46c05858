import type { Point } from "../../base/geometry.ts";
import type { ResourceRef, Value } from "../values/index.ts";

export interface NewWidget {
  readonly kind: "newWidget";
  readonly id: number;
  /** A built-in name, or a resource as `name` or `name:version`. */
  readonly type: string;
  /** May be `NO_PARENT`. */
  readonly parent: number;
  /** Read by the parent: a position, or a slot's name. */
  readonly placement: readonly Value[];
  readonly args: readonly Value[];
}

/** Goes both ways. */
export interface WidgetMessage {
  readonly kind: "widgetMessage";
  readonly id: number;
  readonly name: string;
  readonly args: readonly Value[];
}

export interface DestroyWidget {
  readonly kind: "destroyWidget";
  readonly id: number;
}

export interface AddWidget {
  readonly kind: "addWidget";
  readonly id: number;
  readonly parent: number;
  readonly placement: readonly Value[];
}

/** Replaces the ordering of the next widget command. */
export interface Barrier {
  readonly kind: "barrier";
  readonly waitsFor: readonly number[];
  readonly holdsBack: readonly number[];
}

export interface ResourceBinding {
  readonly kind: "resourceBinding";
  readonly id: number;
  readonly resource: ResourceRef;
}

/** `readGlobal` gives it a meaning. */
export interface GlobalEntry {
  readonly name: string;
  readonly args: readonly Value[];
}

export interface GlobalsMessage {
  readonly kind: "globals";
  /** Changes are eased in rather than made at once. */
  readonly incremental: boolean;
  readonly entries: readonly GlobalEntry[];
}

export type MapChange =
  | { readonly action: "refresh"; readonly grid: Point }
  /** Both corners are included. Everything outside is dropped. */
  | { readonly action: "keep"; readonly min: Point; readonly max: Point }
  | { readonly action: "clear" }
  | { readonly action: "unknown"; readonly code: number };

export interface MapInvalidation {
  readonly kind: "mapInvalidation";
  readonly change: MapChange;
}

/** From the client, its public key as a typed map; from the server, the bytes of an HMAC key. */
export interface SessionKey {
  readonly kind: "sessionKey";
  readonly key: Uint8Array;
}

export interface UserAgent {
  readonly kind: "userAgent";
  readonly key: string;
  readonly value: string;
}

export type WidgetCommand = NewWidget | WidgetMessage | DestroyWidget | AddWidget | Barrier;
export type ServerMessage = WidgetCommand | ResourceBinding | GlobalsMessage | MapInvalidation | SessionKey;
export type ClientMessage = WidgetMessage | UserAgent | SessionKey;
