import { BufferGeometry, Camera, Mesh, RawShaderMaterial, type WebGLRenderer } from "three";

/** Far more than a world in view needs. Those past the limit go with their last material. */
const MAX_KEPT = 512;

/** By a renderer's list of programs, which is a new one after a lost context. */
const kept = new WeakMap<object, { readonly keys: Set<string>; readonly asked: WeakSet<RawShaderMaterial> }>();

/**
 * Starts compiling the material's program, and keeps it for as long as the context lasts. three.js deletes a program
 * with its last material, and compiling it again holds up a frame. So a bare twin, which has no textures, holds it.
 */
export function keepProgram(renderer: WebGLRenderer, material: RawShaderMaterial): void {
  const programs = renderer.info.programs!;
  const known = kept.get(programs) ?? { keys: new Set(), asked: new WeakSet() };
  if (known.asked.has(material)) return;
  kept.set(programs, known);
  known.asked.add(material);
  const { glslVersion, vertexShader, fragmentShader, defines } = material;
  const key = vertexShader + fragmentShader + JSON.stringify(defines);
  if (known.keys.has(key) || known.keys.size >= MAX_KEPT) return;
  known.keys.add(key);
  const twin = new RawShaderMaterial({ glslVersion, vertexShader, fragmentShader, defines });
  renderer.compile(new Mesh(new BufferGeometry(), twin), new Camera());
}
