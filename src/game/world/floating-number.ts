import { nibbleColor, type Rgba } from "../../base/color.ts";
import { Reader } from "../../protocol/values/index.ts";

/** The overlay that shows damage and the like. */
export const FLOATING_NUMBER = "gfx/fx/floatimg";

const SHOWS_PLUS = 1;
const Form = { whole: 0, tenths: 1, clock: 2, real: 3 } as const;

/** Its data is the number, flags with its form in bits 1 and 2, and a colour. Throws if that is cut short. */
export function readFloatingNumber(data: Uint8Array): { text: string; color: Rgba } {
  const reader = new Reader(data);
  const [bits, flags, color] = [reader.int32(), reader.uint8(), nibbleColor(reader.uint16())];
  const form = (flags >> 1) & 3;
  const value = form === Form.real ? new Reader(data).float32() : bits;
  const sign = value < 0 ? "-" : flags & SHOWS_PLUS ? "+" : "";
  return { text: sign + spell(Math.abs(value), form), color };
}

function spell(size: number, form: number): string {
  if (form === Form.tenths) return (size / 10).toFixed(1);
  if (form === Form.clock)
    return [Math.floor(size / 60), size % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return size.toFixed(size >= 0.95 || size < 0.005 ? 0 : size >= 0.05 ? 1 : 2);
}
