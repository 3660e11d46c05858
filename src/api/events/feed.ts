import { Emitter, type Event, type Listener } from "../../base/emitter.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import type { ClientHost, SessionHost } from "../core/host.ts";

/** An event whose watching is started for the first listener, and stopped after the last. */
export function onDemand<T>(watch: (emit: Listener<T>) => Cancel): Event<T> {
  const emitter = new Emitter<T>();
  let stop: Cancel | undefined;
  return (listener) => {
    const cancel = emitter.event(listener);
    stop ??= watch((value) => emitter.emit(value));
    return () => {
      cancel();
      if (emitter.hasListeners) return;
      stop?.();
      stop = undefined;
    };
  };
}

/** Calls `watch` for each session's game, present and future. Its owner is disposed when that game is left. */
export function eachGame(client: ClientHost, watch: (session: SessionHost, owner: Owner) => void): Cancel {
  const owners = new Map<SessionHost, Owner>();
  const start = (session: SessionHost): void => {
    owners.set(session, new Owner());
    watch(session, owners.get(session)!);
  };
  const cancel = client.onSession(({ kind, session }) => {
    if (kind === "entered" || kind === "selected") return;
    owners.get(session)?.dispose();
    owners.delete(session);
    if (kind !== "removed") start(session);
  });
  client.sessions.forEach(start);
  return () => {
    cancel();
    for (const owner of owners.values()) owner.dispose();
  };
}
