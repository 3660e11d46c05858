import treasureMap from "@iconify-icons/game-icons/treasure-map.js";
import type { Cancel } from "../../base/owner.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import type { Subject } from "../screen/subject.ts";
import type { HudContext } from "../server/view.ts";
import { furnishCorner } from "./corner.ts";
import { fillIconWindow, IconWindow, USUAL_ICON_SOUND } from "./icon-window.ts";
import { MapPage, MapWindow } from "./map-window.ts";
import { raiseWorldFlags } from "./world-flags.ts";

/** A herd that comes into sight is announced once. */
const ANNOUNCEMENT_MILLISECONDS = 2000;

function announceIcons({ notices, sounds, tree }: HudContext, explorer: Explorer): Cancel[] {
  const { iconSettings, icons } = explorer;
  const lastAnnounced = new Map<string, number>();
  return [
    icons.onAppear(({ resource, variant, title, object }) => {
      const { notify, sound = USUAL_ICON_SOUND } = iconSettings.choiceOf(resource.name, variant.key);
      const now = tree.toolkit.clock.now();
      if (!notify || object === explorer.screen.mapView?.player) return;
      if (now - (lastAnnounced.get(title) ?? -Infinity) < ANNOUNCEMENT_MILLISECONDS) return;
      lastAnnounced.set(title, now);
      notices.post({ text: `In sight: ${title}`, isError: false });
      sounds.playNamed(sound);
    }),
    iconSettings.onDiscover((name) => {
      if (!iconSettings.announce) return;
      const { resources } = explorer.map;
      resources.load(name).whenSettled(() => {
        if (!notices.disposed) notices.post({ text: `New map icon: ${resources.titleOf(name)}`, isError: false });
      });
    }),
  ];
}

export const MAP: Subject = {
  types: {},
  furnish(screen, context, model) {
    const { tree } = context;
    const explorer = context.explorers.of(model);
    const iconSwitch = furnishCorner(screen, context, explorer);
    screen.addWindow({
      id: "map",
      at: { x: 0.5, y: 0.35 },
      button: { text: "Map", tooltip: "The explored map and its markers", icon: treasureMap, key: "map" },
      create: () => new MapWindow(tree),
      fill: (window) => window.add(new MapPage(window, context, explorer)),
    });
    const iconWindow = screen.addWindow({
      id: "map-icons",
      at: { x: 0.2, y: 0.3 },
      create: () => new IconWindow(tree),
      fill(window) {
        fillIconWindow(window, context, explorer);
        window.listen("change", () => {
          iconSwitch.value = window.visible && !window.disposed;
        });
      },
    });
    iconSwitch.onChange((shown) => {
      iconWindow.visible = shown;
    });
    for (const cancel of [...announceIcons(context, explorer), raiseWorldFlags(context, explorer)]) screen.own(cancel);
    return {};
  },
};
