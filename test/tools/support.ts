import { setImmediate as turn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { middleOf, stage } from "../support/stage.ts";

/** Longer than a tool takes to follow a change. */
export const A_MOMENT = 300;

/** A started client, with short ways to its console and to the widgets of its layer. */
export function toolStage(options) {
  const client = stage(options);
  const { application, screen } = client;
  application.start();
  const find = (name) => screen.layer.locate(`[name=${name}]`).find();
  return {
    ...client,
    find,
    command: async (line) => (await application.console.run(line))?.text,
    press: (name) => client.click(middleOf(find(name))),
    /** The texts of the rows that are in view. */
    rows: (name) => find(name).rows.map((row) => [...row.descendants()].flatMap(({ text }) => text ?? [])),
    copied: () => screen.layer.toolkit.clipboard.lastSeen,
  };
}

export function headlessStage(options) {
  return toolStage({ ...options, platform: { headless: true, ...options?.platform } });
}

export async function isCollected(reference) {
  setFlagsFromString("--expose-gc");
  // A weak reference holds its target until the end of the turn in which it was made.
  await turn();
  runInNewContext("gc")();
  return reference.deref() === undefined;
}
