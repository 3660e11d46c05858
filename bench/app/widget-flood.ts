import { Coord } from "../../src/protocol/values/index.ts";

const CONTROLS = [
  (id) => ["lbl", `Label ${id}`],
  (id) => ["btn", 90, `Button ${id}`],
  (id) => ["text", 90, `Text ${id}`],
  (id) => ["chk", `Check ${id}`],
];

/** The 2,000 widgets of W1 or, with `controls`, of W2, as the server's messages. Ids count from `first`. */
export function widgetFlood(controls, first = 1) {
  return Array.from({ length: 2000 }, (_, index) => {
    const [id, p, k] = [first + index, Math.floor(index / 100), index % 100];
    const box = ["cnt", k === 0 ? new Coord(400, 500) : new Coord(90, 20)];
    const [type, ...args] = k > 0 && controls ? CONTROLS[k % 4](id) : box;
    const place = k === 0 ? new Coord(10 * p, 10 * p) : new Coord(100 * (k % 4), 20 * Math.floor(k / 4));
    return { kind: "newWidget", id, type, args, parent: k === 0 ? 0 : id - k, placement: [place] };
  });
}
