import { inPage } from "../app/in-page.ts";

const PAGE = new URL("../ui/addon-page.ts", import.meta.url);

const workload = (id, title, ...call) => ({ id, title, unit: "ms", run: () => inPage(PAGE, ...call) });

export const workloads = [
  workload("addon-paint-unchanged", "a Lua window paints 500 primitives, the same as before", "paint", "unchanged"),
  workload("addon-paint-one", "the same, with one row changed in each frame", "paint", "one"),
  workload("addon-paint-all", "the same, with every bar and number changed in each frame", "paint", "all"),
  workload("addon-selector-500", "one match from Lua, by a selector of two steps, among 500 widgets", "select", 500),
  workload("addon-selector-5000", "the same among 5,000 widgets", "select", 5000),
];
