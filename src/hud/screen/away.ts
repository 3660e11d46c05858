import type { GameScreenModel } from "../../game/models/game-screen.ts";
import type { Widget } from "../../ui/index.ts";

const AWAY_MILLISECONDS = 300_000;

/** Tells the server, once for each absence, that neither the player nor a script has done anything for five minutes. */
export function reportAbsence(screen: Widget, model: GameScreenModel): void {
  const { clock } = screen.tree.toolkit;
  let lastActive = clock.now();
  const check = (): void => {
    const left = lastActive + AWAY_MILLISECONDS - clock.now();
    cancel = left > 0 ? clock.after(left, check) : undefined;
    if (!cancel) model.markAway();
  };
  let cancel: (() => void) | undefined = clock.after(AWAY_MILLISECONDS, check);
  const note = (): void => {
    lastActive = clock.now();
    cancel ??= clock.after(AWAY_MILLISECONDS, check);
  };
  for (const signal of ["move", "key", "hotkey"] as const) screen.listen(signal, note);
  screen.own(model.context.models.onOutbound(({ name }) => name !== "afk" && name !== "focus" && note()));
  screen.own(() => cancel?.());
}
