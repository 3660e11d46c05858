import type { RawLayer } from "../../../resources/container.ts";
import { boneOffsetLayer } from "../../../resources/write/index.ts";
import { ANIMALS, GEAR_MODELS, PERSON, rowsOf } from "../catalogue/index.ts";
import { animal } from "../figures/animals.ts";
import { GEAR_SHAPES } from "../figures/gear.ts";
import { PERSON_MOTIONS, PERSON_RIG, skin } from "../figures/person.ts";
import { HAIR_MODELS, OUTFIT_MODELS } from "../figures/wardrobe.ts";
import { motionLayer, rigLayer, type Shape } from "../kit/index.ts";
import { modelLayers } from "./model.ts";
import type { Entry } from "./recipe.ts";

/** A camera that looks back at the figure from ahead and a little to its left. A camera looks along its own x. */
function camera(id: string, distance: number, height: number): RawLayer {
  return boneOffsetLayer(id, [
    { kind: "rotate", angle: 0.3, axis: [0, 0, 1] },
    { kind: "translate", by: [distance, 0, height] },
    { kind: "rotate", angle: Math.PI, axis: [0, 0, 1] },
  ]);
}

function model(name: string, shape: () => Shape): Entry {
  return [name, (refer) => modelLayers(refer, [{ shape: shape() }])];
}

const people: Entry[] = [
  [PERSON.base, () => [rigLayer(PERSON_RIG), camera("avacam", 9.5, 15), camera("equcam", 17, 9.3)]],
  model(PERSON.skin, skin),
  ...rowsOf(OUTFIT_MODELS).map(([name, shape]) => model(name, shape)),
  ...rowsOf(HAIR_MODELS).map(([name, shape]) => model(name, () => shape().bind("head"))),
  ...rowsOf(GEAR_MODELS).map(([kind, name]) => model(name, GEAR_SHAPES[kind])),
  ...rowsOf(PERSON.poses).map(([pose, name]): Entry => [name, () => [motionLayer(PERSON_MOTIONS[pose])]]),
];

const animals = rowsOf(ANIMALS).flatMap(([kind, { base, models, poses }]): Entry[] => [
  [
    base,
    () => {
      const { rig, shape } = animal(kind);
      const [, height] = shape.extent(2);
      return [rigLayer(rig), camera("avacam", 1.7 * height, 0.6 * height)];
    },
  ],
  ...models.map((name) => model(name, () => animal(kind).shape)),
  ...rowsOf(poses).map(([pose, name]): Entry => [name, () => [motionLayer(animal(kind)[pose])]]),
]);

export const FIGURE_ENTRIES: readonly Entry[] = [...people, ...animals];
