/** What an inventory can hold, one cell each. The title is the resource's tooltip. */
export const ITEMS = {
  lingonberries: { name: "gfx/invobjs/lingonberries", title: "Lingonberries" },
  blueberries: { name: "gfx/invobjs/blueberries", title: "Blueberries" },
  apple: { name: "gfx/invobjs/apple", title: "Apple" },
  branch: { name: "gfx/invobjs/branch", title: "Branch" },
  stone: { name: "gfx/invobjs/stone", title: "Stone" },
  chanterelle: { name: "gfx/invobjs/herbs/chanterelle", title: "Chanterelle" },
  harebell: { name: "gfx/invobjs/herbs/harebell", title: "Harebell" },
  barley: { name: "gfx/invobjs/barley", title: "Barley" },
  axe: { name: "gfx/invobjs/axe", title: "Axe" },
  bread: { name: "gfx/invobjs/bread", title: "Bread" },
} as const;

export type ItemKind = keyof typeof ITEMS;
