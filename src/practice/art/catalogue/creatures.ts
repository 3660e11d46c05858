/**
 * A composite. Each model's resource also holds its material, so the material list of a model is that same name.
 * Poses and materials take no sprite data.
 */
export interface Figure {
  readonly base: string;
  readonly models: readonly string[];
  /** `striking` and `fallen` are for those that fight. */
  readonly poses: Readonly<Record<"idle" | "walking" | "striking" | "fallen", string>>;
  /** What it carries, each thing on a bone. */
  readonly held?: readonly { readonly name: string; readonly bone: string }[];
  /** An easy pace, in world units a second. The walking pose follows the actual speed. */
  readonly speed: number;
}

function animal(kind: string, speed: number): Figure {
  const folder = `gfx/kritter/${kind}`;
  return {
    base: `${folder}/${kind}`,
    models: [`${folder}/model`],
    poses: {
      idle: `${folder}/idle`,
      walking: `${folder}/walking`,
      striking: `${folder}/attack`,
      fallen: `${folder}/knock`,
    },
    speed,
  };
}

export const ANIMALS = {
  sheep: animal("sheep", 9),
  deer: animal("reddeer", 16),
  hen: animal("chicken", 7),
  hare: animal("rabbit", 20),
  boar: animal("boar", 12),
};

export type AnimalKind = keyof typeof ANIMALS;

export const ANIMAL_TITLES: Readonly<Record<AnimalKind, string>> = {
  sheep: "Sheep",
  deer: "Red Deer",
  hen: "Hen",
  hare: "Hare",
  boar: "Boar",
};

export const PERSON = {
  base: "gfx/borka/body",
  skin: "gfx/borka/skin",
  poses: {
    idle: "gfx/borka/idle",
    walking: "gfx/borka/walking",
    /** Plays once and takes `PICKING_SECONDS`. */
    picking: "gfx/borka/picking",
    /** Plays once and takes `STRIKING_SECONDS`. */
    striking: "gfx/borka/punch",
    fallen: "gfx/borka/knock",
    chopping: "gfx/borka/treechop",
    working: "gfx/borka/buildan",
    drinking: "gfx/borka/drinkan",
    waving: "gfx/borka/wave",
    dancing: "gfx/borka/dance",
  },
  speed: 33,
} as const;

export const PICKING_SECONDS = 1;
export const STRIKING_SECONDS = 0.5;

export const OUTFITS = [
  "gfx/borka/tunic-red",
  "gfx/borka/dress-blue",
  "gfx/borka/cloak-blue",
  "gfx/borka/dress-red",
  "gfx/borka/tunic-yellow",
  "gfx/borka/cloak-brown",
] as const;

export const HAIRSTYLES = [
  "gfx/borka/hair-beard-ginger",
  "gfx/borka/hair-braids-flaxen",
  "gfx/borka/hair-short-dark",
  "gfx/borka/hair-long-auburn",
  "gfx/borka/hair-cap",
  "gfx/borka/hair-beard-grey",
] as const;

/** Each outfit with each hairstyle, but no beard with a dress. */
const LOOKS = HAIRSTYLES.flatMap((_, shift) =>
  OUTFITS.map((outfit, index) => [outfit, HAIRSTYLES[(index + shift) % HAIRSTYLES.length]!] as const),
).filter(([outfit, hair]) => !(outfit.includes("dress") && hair.includes("beard")));

export const LOOK_COUNT = LOOKS.length;

/** Every whole number from 0 gives a person; the first `LOOK_COUNT` all differ. */
export function person(look: number): Figure {
  const models = [PERSON.skin, ...LOOKS[look % LOOKS.length]!];
  return { base: PERSON.base, models, poses: PERSON.poses, speed: PERSON.speed };
}
