import { expect, onTestFinished, test, vi } from "vitest";
import { printProgress } from "../../src/cli/progress.ts";
import { writeContainer } from "../../src/resources/write/index.ts";
import { Selector } from "../../src/ui/index.ts";
import { gridRecord, hmapOf, picked } from "../map/files.ts";
import { explore } from "../map/support.ts";
import { scratchFolder } from "../support/scratch.ts";
import { stage } from "../support/stage.ts";

function printedBy(application) {
  const printed = [];
  const spy = vi.spyOn(console, "error").mockImplementation((line) => printed.push(line));
  onTestFinished(() => spy.mockRestore());
  printProgress(application);
  return printed;
}

async function downloading(count) {
  const asked = [];
  const set = stage({ fetch: () => new Promise((resolve) => asked.push(resolve)) });
  const printed = printedBy(set.application);
  const { session } = await set.logIn();
  for (let number = 0; number < count; number++) set.application.pools[0].load(`sample/${number}`);
  return {
    ...{ ...set, session, printed },
    bars: () => new Selector("@Progress").allIn(set.screen.layer.root).map(({ value }) => value),
    deliver(some) {
      for (const resolve of asked.splice(0, some)) resolve(writeContainer({ version: 1, layers: [] }));
    },
  };
}

test("slow downloads get a bar and a line now and then, which follow them and end with them", async () => {
  const { run, bars, deliver, printed } = await downloading(4);
  await run(1200);
  expect(bars()).toEqual([0]);
  deliver(3);
  await run(5000);
  expect(bars()).toEqual([0.75]);
  deliver(1);
  await run(5000);
  expect([bars(), printed]).toEqual([[], ["Loading resources: 0 of 4", "Loading resources: 3 of 4"]]);
});

test("quick ones get neither", async () => {
  const { run, bars, deliver, printed } = await downloading(4);
  await run(600);
  expect(bars()).toEqual([]);
  deliver(4);
  await run(2000);
  expect([bars(), printed]).toEqual([[], []]);
});

test("the bar goes with the last session", async () => {
  const { run, bars, session } = await downloading(1);
  await run(1200);
  await session.close();
  expect(bars()).toEqual([]);
});

test("a map's import is told in the terminal", async () => {
  const { application, enter, until } = await explore({ home: scratchFolder() });
  const { map } = await enter();
  const printed = printedBy(application);
  const importing = application.mapFiles.import(map, picked(hmapOf(gridRecord(8, 8))));
  await until(() => map.places.size > 9);
  await importing;
  expect(printed[0]).toMatch(/^Importing a map: /);
});
