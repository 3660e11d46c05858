import type { Cancel } from "../../base/owner.ts";
import type { Source } from "../core/events.ts";
import type { Scope } from "../core/scope.ts";
import { Steps } from "../core/steps.ts";

/** Holds a source's events back for the next step, unless the subscription has ended by then. */
export function onTheStep<Args extends unknown[]>(
  scope: Scope,
  source: Source<(...args: Args) => void>,
  atOnce = () => false,
) {
  return (fire: (...args: Args) => void): Cancel => {
    let subscribed = true;
    const cancel = source((...args) => {
      const deliver = (): void => void (subscribed && fire(...args));
      if (atOnce()) scope.shared(Steps).during(deliver);
      else scope.onNextStep(deliver);
    });
    return () => {
      subscribed = false;
      cancel();
    };
  };
}

/** Runs `task` on the step after the event, once however often that has fired. */
export function onceAStep(scope: Scope, event: (listener: () => void) => Cancel, task: () => void): Cancel {
  let cancelRun: Cancel | undefined;
  const stop = event(() => {
    cancelRun ??= scope.onNextStep(() => {
      cancelRun = undefined;
      task();
    });
  });
  return () => {
    stop();
    cancelRun?.();
  };
}
