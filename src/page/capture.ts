/** The canvases over one another as they are now, as a PNG of the last one's size. */
export async function captureCanvases(canvases: readonly HTMLCanvasElement[]): Promise<Uint8Array> {
  const { width, height } = canvases.at(-1)!;
  const picture = new OffscreenCanvas(width, height);
  const context = picture.getContext("2d")!;
  for (const canvas of canvases) context.drawImage(canvas, 0, 0, width, height);
  return new Uint8Array(await (await picture.convertToBlob()).arrayBuffer());
}
