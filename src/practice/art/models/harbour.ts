import { bothEnds, bough, box, join, loft, repeat, rod, type Shape, sheet, type Vector } from "../kit/index.ts";

/** Starts at the origin and runs ahead. Height 0 is the water's surface. */
export function jetty(): Shape {
  return join(
    repeat(13, (plank) =>
      box("paleWood", 3, 10 + (plank % 3) * 0.5, 0.8)
        .shade(((plank * 5) % 4) * 0.1 - 0.25)
        .yaw(0.03 * Math.sin(plank * 3))
        .move(plank * 3.3, 0, 2.2),
    ),
    join(
      rod("darkWood", [-1, 3.6, 1.6], [41, 3.6, 1.6], 0.9),
      repeat(3, (pile) =>
        rod("wood", [3 + pile * 17.5, 5.4, -5], [3 + pile * 17.5, 5.4, 5.6], 1.1, 1, 5).shade(-0.7, 0.2),
      ),
    ).paired(),
  );
}

/** A small double-ended boat with a striped sail. Height 0 is the water's surface. */
export function boat(): Shape {
  const STATIONS = [-1, -0.75, -0.4, 0, 0.4, 0.75, 1];
  const rings = STATIONS.map((station): Vector[] => {
    const x = station * 16;
    const beam = 0.3 + 5.4 * (1 - station ** 2);
    const sheer = 3.6 + 2.6 * station ** 2;
    const left: Vector[] = [
      [x * 0.85, beam * 0.45, -1],
      [x * 0.96, beam * 0.9, sheer - 1.6],
      [x, beam, sheer],
      [x * 0.97, beam * 0.84, sheer],
      [x * 0.9, beam * 0.55, 0.8],
    ];
    return [...left, ...left.toReversed().map(([ahead, y, z]): Vector => [ahead, -y, z])];
  });
  // Each span between stations has ten faces; 1 and 7 are the top strakes.
  const hull = loft("wood", rings)
    .paint("red", (_, index) => index % 10 === 1 || index % 10 === 7)
    .paint("paleWood", (_, index) => index % 10 === 2 || index % 10 === 6);
  const cloth = (y: number, drop: number): Vector => [
    1.2 + 3 * Math.sin(drop * 2.4) * (1 - (y / 13) ** 2),
    y,
    25 - 15 * drop,
  ];
  const sail = repeat(5, (stripe) =>
    repeat(3, (row) => {
      const [right, left] = [(stripe - 2.5) * 3.4, (stripe - 1.5) * 3.4];
      return sheet(
        stripe % 2 ? "white" : "red",
        cloth(right, row / 3),
        cloth(right, (row + 1) / 3),
        cloth(left, (row + 1) / 3),
        cloth(left, row / 3),
      );
    }),
  );
  return join(
    hull.mottle(0.07),
    bothEnds(
      join(
        bough("darkWood", 1, 0.5, [13.6, 0, -0.5], [16.4, 0, 5], [17.4, 0, 9], [16.2, 0, 11]),
        box("paleWood", 2.2, 8, 0.6).move(6, 0, 2.6),
      ),
    ),
    rod("darkWood", [0, 0, 0], [0, 0, 28], 0.7, 0.45),
    join(rod("darkWood", [0.9, -9.5, 25], [0.9, 9.5, 25], 0.45), sail.shade(0.1, 0.3)).yaw(-0.45),
  );
}
