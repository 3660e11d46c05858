// The page of `stenness res view`.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { messageOf } from "../base/errors.ts";
import { FaultLog } from "../base/faults.ts";
import { ResourceTable } from "../game/resource-table.ts";
import { NO_DATA } from "../protocol/objects/index.ts";
import { ResourceRef } from "../protocol/values/index.ts";
import { ResourcePool } from "../resources/pool.ts";
import type { Resource } from "../resources/resource.ts";
import { isActive, partsMaskOf } from "../resources/sprite-state.ts";
import { ModelViewer } from "../scene/viewer.ts";
import { openChannel } from "./socket.ts";

/** After a longer pause, as in a hidden tab, animations go on from where they were. */
const MAX_FRAME_SECONDS = 0.1;
const STATE_BITS = 32;
const EVERY_ANIMATION = Uint8Array.of(255, 255, 255, 255);

const element = <Kind extends Element>(selector: string): Kind => document.querySelector<Kind>(selector)!;
const refOf = ({ name }: Pick<Resource, "name">): ResourceRef => new ResourceRef(name);
const faults = new FaultLog();

/** A skeleton in its models, with a choice of the poses that lie beside it. */
function offerPoses(
  viewer: ModelViewer,
  base: Resource,
  models: readonly Resource[],
  poses: readonly Resource[],
): void {
  const select = element<HTMLSelectElement>("select");
  element<HTMLElement>("#animation").hidden = false;
  select.append(...poses.map(({ name }) => new Option(name.split("/").at(-1))), new Option("none"));
  select.selectedIndex = Math.max(
    0,
    poses.findIndex(({ name }) => name.endsWith("/idle")),
  );
  const dressed = models.map((model) => ({
    resource: refOf(model),
    materials: [{ resource: refOf(model), data: NO_DATA }],
  }));
  const figure = { base: refOf(base), models: dressed, equipment: [] };
  select.onchange = () => {
    const chosen = poses.slice(select.selectedIndex, select.selectedIndex + 1);
    const playing = chosen.map((pose) => ({ resource: refOf(pose), data: EVERY_ANIMATION }));
    viewer.showFigure({ ...figure, poses: playing }).catch((error) => faults.report(base.name, error));
  };
  select.dispatchEvent(new Event("change"));
}

/** A sprite, with a box for each bit of its state that turns something on. */
async function offerStates(viewer: ModelViewer, resource: Resource): Promise<void> {
  const field = element<HTMLInputElement>("#data input");
  const kinds = { mesh: "mesh", rlink: "link", skan: "animation", manim: "vertex animation" } as const;
  const boxes = new Map<number, HTMLInputElement>();
  const stateOf = (bits: readonly number[]): string =>
    bytesToHex(new Uint8Array(Uint32Array.of(bits.reduce((mask, bit) => mask | (1 << bit), 0)).buffer)).replace(
      /(?<=..)(00)+$/,
      "",
    );
  const show = async (): Promise<boolean> => {
    if (!field.checkValidity()) return false;
    const data = hexToBytes(field.value);
    for (const [bit, box] of boxes) box.checked = isActive(bit, partsMaskOf(data));
    return viewer
      .showSprite(resource, data)
      .catch((error) => faults.report(`state ${field.value || "none"}`, error) ?? false);
  };
  // Served code gives the bytes a meaning of its own.
  const byBits = resource
    .all("codeentry")
    .every(({ libraries }) => libraries.every(({ name }) => /^lib\/(vmat|uspr)$/.test(name)));
  for (let bit = 0; byBits && bit < STATE_BITS; bit++) {
    const used = resource.layers.filter(
      (layer) => layer.type in kinds && "id" in layer && Number(layer.id) >= 0 && Number(layer.id) % STATE_BITS === bit,
    );
    if (used.length === 0) continue;
    const box = Object.assign(document.createElement("input"), { type: "checkbox" });
    const label = document.createElement("label");
    label.append(box, ` ${bit}: ${[...new Set(used.map(({ type }) => kinds[type as keyof typeof kinds]))].join(", ")}`);
    element("#parts").append(label);
    boxes.set(bit, box);
    box.onchange = () => {
      field.value = stateOf([...boxes].flatMap(([each, { checked }]) => (checked ? each : [])));
      void show();
    };
  }
  element<HTMLElement>("#parts").hidden = boxes.size === 0;
  element<HTMLElement>("#data").hidden = false;
  field.pattern = "([0-9a-fA-F]{2})*";
  field.oninput = () => void show();
  if ((await show()) || boxes.size === 0) return;
  field.value = stateOf([...boxes.keys()].slice(0, 1));
  await show();
}

async function main(): Promise<void> {
  const channel = await openChannel(faults.report);
  const fetch = async (name: string) => (await channel.call("resource", [name])).bytes(0);
  // A model is shown with whatever versions of its links are to be had.
  const pool = new (class extends ResourcePool {
    override load(name: string) {
      return super.load(name);
    }
  })({ fetch }, faults.report);
  const [resource, ...others] = await Promise.all(
    (await channel.call("subjects")).values.map((name) => pool.load(String(name)).promise),
  );
  if (!resource) return;
  const triangles = resource.all("mesh").reduce((sum, { indices }) => sum + indices.length / 3, 0);
  document.title = element("h1").textContent = resource.name;
  element("#facts").textContent =
    `Version ${resource.version}, ${resource.entries.length} layers, ${triangles} triangles`;

  const viewer = new ModelViewer(element("canvas"), { resources: new ResourceTable(pool), report: faults.report });
  const poses = others.filter((other) => other.first("skan") && !other.first("mesh"));
  const models = others.filter((other) => other.first("mesh"));
  if (resource.first("skel") && poses.length + models.length > 0) {
    offerPoses(viewer, resource, resource.first("mesh") ? [resource, ...models] : models, poses);
  } else await offerStates(viewer, resource);
  let last = performance.now();
  const frame = (): void => {
    const now = performance.now();
    viewer.draw(Math.min((now - last) / 1000, MAX_FRAME_SECONDS));
    last = now;
    requestAnimationFrame(frame);
  };
  frame();
}

faults.onFault(({ where, message }) =>
  element("ul").append(
    Object.assign(document.createElement("li"), { textContent: `${where.replace(/^scene /, "")}: ${message}` }),
  ),
);
element("form").addEventListener("submit", (event) => event.preventDefault());
main().catch((error) => faults.report("The viewer", messageOf(error)));
