import type { Size } from "../../../base/geometry.ts";
import type { RawLayer } from "../../../resources/container.ts";
import {
  actionLayer,
  descriptionLayer,
  foodEventLayer,
  hotSpotLayer,
  tooltipLayer,
} from "../../../resources/write/index.ts";
import {
  ACTIONS,
  type Action,
  ANIMAL_TITLES,
  ANIMALS,
  ATTRIBUTES,
  BASE_ATTRIBUTES,
  BEAST_MOVES,
  BUFFS,
  type Card,
  CREDOS,
  CURSORS,
  card,
  type Emblem,
  EXPERIENCES,
  FOOD_TYPES,
  foodEventOf,
  HELP,
  keyIn,
  MAP_SIGNS,
  METERS,
  MOVES,
  mapIconOf,
  OPENINGS,
  plainFormOf,
  rowsOf,
  SKILLS,
  STORY,
  THINGS,
  WOUNDS,
} from "../catalogue/index.ts";
import { animal } from "../figures/animals.ts";
import { type Shape, shadeOf } from "../kit/index.ts";
import { ITEM_MODELS } from "../models/items.ts";
import { SIGNS } from "../models/signs.ts";
import { bareImage, meterImage, platedImage } from "./pictures.ts";
import type { Entry, Layers, Refer } from "./recipe.ts";
import { borrowing } from "./served.ts";
import { portraitOf } from "./things.ts";

/** The sizes of the real game's pictures, in interface pixels. */
const SIZE = {
  small: { w: 20, h: 20 },
  button: { w: 32, h: 32 },
  page: { w: 76, h: 76 },
  credo: { w: 128, h: 160 },
};

function shapeOf(emblem: Emblem): Shape {
  const [sign, item, beast] = [keyIn(SIGNS, emblem), keyIn(ITEM_MODELS, emblem), keyIn(ANIMALS, emblem)];
  if (sign) return SIGNS[sign]();
  if (item) return ITEM_MODELS[item]();
  return beast ? animal(beast).shape.yaw(0.9) : portraitOf(keyIn(THINGS, emblem)!);
}

function words({ title, text }: Card): RawLayer[] {
  return [tooltipLayer(title), ...(text ? [descriptionLayer(text)] : [])];
}

function plated(face: Card, size: Size, corner?: number): Layers {
  return [platedImage(shapeOf(face.emblem), face.tint, size, corner), ...words(face)];
}

function entries<Face extends Card>(cards: readonly Face[], layers: (card: Face, refer: Refer) => Layers): Entry[] {
  return cards.map((each) => [each.name, (refer) => layers(each, refer)]);
}

function actionLayers(action: Action, refer: Refer): Layers {
  const { parent, title, hotkey, command = [], toggle } = action;
  return [
    actionLayer({ parent: parent && refer(parent.name), label: title, hotkey: hotkey.charCodeAt(0), command }),
    ...plated(action, SIZE.button),
    ...(toggle ? [borrowing(refer, "toggle")] : []),
  ];
}

const all = (...tables: Readonly<Record<string, Card>>[]): Card[] => tables.flatMap((table) => Object.values(table));

const MAP_ICONS = [
  ...all(MAP_SIGNS),
  ...rowsOf(THINGS).flatMap(([kind, thing]) =>
    thing.mapped ? card(mapIconOf(thing), thing.title, kind, "linen") : [],
  ),
  ...rowsOf(ANIMALS).map(([kind, { base }]) => card(mapIconOf({ name: base }), ANIMAL_TITLES[kind], kind, "sage")),
];

export const CARD_ENTRIES: readonly Entry[] = [
  ...entries(ACTIONS, actionLayers),
  ...entries(
    ACTIONS.flatMap(({ toggle, ...action }) => (toggle ? { ...action, name: plainFormOf(action.name) } : [])),
    actionLayers,
  ),
  ...entries(all(ATTRIBUTES), (face) => plated(face, SIZE.small)),
  ...entries(all(FOOD_TYPES, BUFFS, OPENINGS, MOVES, BEAST_MOVES), (face) => plated(face, SIZE.button)),
  ...entries([...all(SKILLS, WOUNDS), ...EXPERIENCES, ...STORY, HELP], (face) => plated(face, SIZE.page)),
  ...entries(all(CREDOS), (face) => plated(face, SIZE.credo)),
  ...entries(MAP_ICONS, (face) => plated(face, SIZE.small, SIZE.small.w / 2)),
  ...entries(all(METERS), (face) => [meterImage(shapeOf(face.emblem)), ...words(face)]),
  ...entries(all(CURSORS), ({ emblem }) => [
    bareImage(shapeOf(emblem).mirror(), SIZE.button),
    hotSpotLayer({ x: 3, y: 3 }),
  ]),
  ...rowsOf(BASE_ATTRIBUTES).map(([key, face], sortKey): Entry => {
    const name = `${face.title} +1`;
    const event = (): RawLayer => foodEventLayer({ color: shadeOf(face.tint, 0.2), name, sortKey });
    return [foodEventOf(key), () => [event(), ...plated({ ...face, title: name }, SIZE.small)]];
  }),
];
