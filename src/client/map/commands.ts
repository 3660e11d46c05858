import type { ConsoleCommand, SessionHost } from "../../api/core/host.ts";
import { counted } from "../../base/format.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import type { Application } from "../application.ts";

/** A segment of more grids than one walk across a house or a mine brings is removed only when that is confirmed. */
const UNASKED_GRIDS = 25;

function explorerOf(session: SessionHost | undefined): Explorer {
  if (!session?.explorer) throw new Error("No character is being played.");
  return session.explorer;
}

/** A path may be typed with its spaces and backslashes as they are, or in quotes. */
function pathIn(rest: string): string | undefined {
  return rest.trim().replace(/^"(.*)"$/s, "$1") || undefined;
}

export function mapCommands({ mapFiles }: Pick<Application, "mapFiles">): Record<string, ConsoleCommand> {
  return {
    importmap: {
      summary: "Add an .hmap file to the explored map",
      usage: "[FILE]",
      run: (_, { rest, session }) => mapFiles.import(explorerOf(session).map, pathIn(rest)),
    },
    exportmap: {
      summary: "Write the explored map as an .hmap file",
      usage: "[FILE]",
      run: (_, { rest, session }) => mapFiles.export(explorerOf(session).map, pathIn(rest)),
    },
    chrmap: {
      summary: "Give this character a map of its own by that name, or with none the shared map again",
      usage: "[NAME]",
      run(words, { session }) {
        const name = words.join(" ");
        explorerOf(session).ownMap = name;
        return name ? `This character now uses the map "${name}".` : "This character now uses the shared map.";
      },
    },
    rmseg: {
      summary: "Delete the part of the explored map that the character is in, with its markers",
      usage: "[yes]",
      run([answer], { session }) {
        const { map, frame } = explorerOf(session);
        if (!frame) throw new Error("The character is not on the map yet.");
        const grids = map.places.sizeOf(frame.segment);
        const markers = map.markers.in(frame.segment);
        const contents = `${counted(grids, "grid")} and ${counted(markers.length, "marker")}`;
        if (answer !== "yes" && (grids > UNASKED_GRIDS || markers.some(({ marker }) => !marker.icon))) {
          return `This segment has ${contents}. To delete them for good, type :rmseg yes`;
        }
        map.removeSegment(frame.segment);
        return `Deleted ${contents}.`;
      },
    },
  };
}
