import { Emitter } from "../../../base/emitter.ts";
import { type Cancel, Owner } from "../../../base/owner.ts";
import { SheetPart } from "../../../game/models/character/sheet-part.ts";
import type { ModelClass, ServerModel } from "../../../game/server/model.ts";
import type { Source } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import { eachGame, onDemand } from "../../events/feed.ts";
import { onceAStep } from "../../events/on-the-step.ts";
import { Session } from "../../session.ts";
import { SessionScope } from "../session-scope.ts";

/** An event's key, and its arguments but for the session, which comes last in all. */
export type News<Events> = {
  [Key in keyof Events]: Events[Key] extends (...args: [...infer Args, Session]) => void ? [Key, ...Args] : never;
}[keyof Events];

export interface Lookout<Events> {
  /** Hears of each model of the watched kinds. */
  meet?(model: SheetPart): Cancel | undefined;
  /** What has changed since it was last asked. Its first answer is thrown away. */
  look(): Iterable<News<Events>>;
}

/**
 * Gives a source for each key. A session's lookout is asked on the step after any model of these kinds has changed,
 * so a value that changes and returns within a frame is silent, and the keys keep their order among themselves.
 */
export function newsOf<Events>(
  scope: Scope,
  kinds: readonly ModelClass<SheetPart>[],
  lookoutFor: (within: SessionScope) => Lookout<Events>,
): (key: keyof Events) => Source<(...args: never[]) => void> {
  const onNews = onDemand<{ readonly news: readonly unknown[]; readonly session: Session }>((emit) =>
    eachGame(scope.client, ({ user, game: { models } }, owner) => {
      const lookout = lookoutFor(SessionScope.of(scope, user));
      const changed = owner.own(new Emitter());
      const followed = new Map<ServerModel, Owner>();
      const follow = (model: ServerModel): void => {
        if (!(model instanceof SheetPart) || !kinds.some((kind) => model instanceof kind)) return;
        const subscriptions = new Owner();
        followed.set(model, subscriptions);
        subscriptions.own(model.onChange(() => changed.emit()));
        subscriptions.own(lookout.meet?.(model) ?? (() => {}));
        changed.emit();
      };
      const forget = (model: ServerModel): void => {
        followed.get(model)?.dispose();
        if (followed.delete(model)) changed.emit();
      };
      for (const kind of kinds) models.all(kind).forEach(follow);
      Array.from(lookout.look());
      owner.own(() => [...followed.keys()].forEach(forget));
      owner.own(models.onCreate(follow));
      owner.own(models.onDestroy(forget));
      owner.own(
        onceAStep(scope, changed.event, () => {
          for (const news of [...lookout.look()]) emit({ news: news as unknown[], session: Session.of(scope, user) });
        }),
      );
    }),
  );
  return (wanted) => (fire) =>
    onNews(({ news: [key, ...args], session }) => key === wanted && fire(...([...args, session] as never[])));
}

/** Tells whether a value, taken as JSON, differs from the one before. */
export function changeDetector(): (value: unknown) => boolean {
  let last: string | undefined;
  return (value) => {
    const before = last;
    last = JSON.stringify(value);
    return last !== before;
  };
}
