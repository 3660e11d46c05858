import type { Cancel } from "../../../base/owner.ts";
import type { Served } from "../../../resources/served.ts";
import type { PaginaCode } from "../menus/served-paginae.ts";

const SHIFT = 1;

export type ButtonWindowId = "croster" | "alchbook";

/** The windows that a button of the action menu shows and hides, once the server has filled them. From `models.shared`. */
export class ButtonWindows {
  readonly #windows = new Map<ButtonWindowId, { readonly visible: boolean; toggle(): void }>();

  register(id: ButtonWindowId, window: { readonly visible: boolean; toggle(): void }): Cancel {
    this.#windows.set(id, window);
    return () => void (this.#windows.get(id) === window && this.#windows.delete(id));
  }

  isOpen(id: ButtonWindowId): boolean {
    return this.#windows.get(id)?.visible ?? false;
  }

  /** False if there is no such window yet. */
  toggle(id: ButtonWindowId): boolean {
    this.#windows.get(id)?.toggle();
    return this.#windows.has(id);
  }
}

/** The first use of either asks the server for its window. With Shift, the roster's button starts to add animals. */
export const WINDOW_BUTTONS: readonly Served<PaginaCode>[] = [
  {
    names: ["ui/croster"],
    classes: ["haven.res.ui.croster.RosterButton$Fac"],
    native: {
      use(menu, mods) {
        if (mods & SHIFT) menu.send("act", "croster", "a");
        else if (!menu.context.models.shared(ButtonWindows).toggle("croster")) menu.send("act", "croster");
        return true;
      },
    },
  },
  {
    names: ["ui/alchbook"],
    classes: ["haven.res.ui.alchbook.BookButton"],
    native: { use: ({ context }) => context.models.shared(ButtonWindows).toggle("alchbook") },
  },
];
