/** Bytes that are not what the format says, or a value that the format cannot carry. */
export class WireError extends Error {
  override readonly name = "WireError";

  constructor(
    readonly kind: "truncated" | "format" | "limit",
    message: string,
  ) {
    super(message);
  }
}
