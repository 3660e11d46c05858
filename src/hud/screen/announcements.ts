import type { GameScreenModel } from "../../game/models/game-screen.ts";
import { Label, Palette, Progress } from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import type { GameScreen } from "./game-screen.ts";

const BANNER_MILLISECONDS = 5000;
const BANNER_WIDTH = 600;
/** A character is on a claim, in a village and in a province at once. */
const MAX_BANNERS = 3;
const MAX_OWNER_LENGTH = 120;

/** The bar of the current action, and the banners of owned land. */
export function announce(screen: GameScreen, { tree }: HudContext, model: GameScreenModel): void {
  const progress = screen.dock("progress", new Progress(tree, { width: 180 }));
  progress.passThrough = true;
  progress.visible = false;
  screen.own(
    model.onProgress(() => {
      progress.visible = model.progress !== undefined;
      progress.value = model.progress ?? 0;
    }),
  );

  const banners = new Set<Label>();
  screen.own(
    model.onBorder(({ owner, entering }) => {
      const text = `${entering ? "Entering" : "Leaving"} ${owner.slice(0, MAX_OWNER_LENGTH)}`;
      const style = {
        site: "heading",
        font: { size: 26 },
        color: Palette.paleGold,
        centred: true,
        width: BANNER_WIDTH,
      } as const;
      const banner = screen.dock("banners", new Label(tree, text, style));
      banner.passThrough = true;
      banners.add(banner);
      banner.own(() => banners.delete(banner));
      banner.own(tree.toolkit.clock.after(BANNER_MILLISECONDS, () => banner.dispose()));
      if (banners.size > MAX_BANNERS) [...banners][0]!.dispose();
    }),
  );
}
