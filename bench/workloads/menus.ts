import { ResourceRef } from "../../src/protocol/values/index.ts";
import { writeContainer } from "../../src/resources/write/index.ts";
import { actionLayer } from "../../src/resources/write/interface.ts";
import { stage } from "../../test/support/stage.ts";
import { median } from "../measure.ts";

const MENU = 20;
const FIRST_ID = 100;
/** Each action hangs under an earlier one, as recipes do under their categories. */
const BRANCHING = 12;

function fileOf(name) {
  const number = Number(name.split("/")[1]);
  const parent = number < BRANCHING ? undefined : new ResourceRef(`act/${Math.floor(number / BRANCHING) - 1}`, 1);
  const layer = actionLayer({
    parent,
    label: `Action ${(number * 7919) % 100_003}`,
    hotkey: 65,
    command: ["craft", name],
  });
  return writeContainer({ version: 1, layers: [layer] });
}

async function entered(count) {
  const files = new Map(Array.from({ length: count }, (_, number) => [`act/${number}`, fileOf(`act/${number}`)]));
  const set = stage({ fetch: async (name) => files.get(name) });
  const { server, session } = await set.logIn();
  server.openGame();
  server.create(MENU, "scm", 1, ["menu"]);
  for (const [number, name] of [...files.keys()].entries()) server.bind(FIRST_ID + number, name);
  await set.run();
  const fill = async () => {
    server.tell(MENU, "fill", ...Array.from({ length: count }, (_, number) => [1, FIRST_ID + number]).flat());
    do await set.run(1);
    while (session.game.screen.actions.all.length < count);
  };
  return { ...set, fill };
}

export const workloads = [1000, 10_000].flatMap((count) => [
  {
    id: `menu-fill-${count}`,
    title: `An action menu of ${count} entries, from its message until all are loaded and in order`,
    unit: "ms",
    run: () => median(({ fill }) => fill(), { repeats: 5, warmUp: 1, prepare: () => entered(count) }),
  },
  {
    id: `menu-search-${count}`,
    title: `A letter typed into the search of ${count} actions, and taken back`,
    unit: "ms",
    async run() {
      const { fill, screen } = await entered(count);
      await fill();
      screen.keyDown({ key: "z", mods: 2 });
      return median(() => {
        for (const key of ["1", "Backspace"]) screen.keyDown({ key, mods: 0 });
      });
    },
  },
]);
