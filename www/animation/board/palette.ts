// The colours of heat, from least to most likely.

export type Palette = ReturnType<typeof paletteOf>;

const COLOURS = 256;
const CHROMA = 0.1;
const LIGHTNESS = [0.93, 0.38];
const HUE_DEGREES = [100, 290];

/** The sRGB bytes of the colour a share of the way along. */
function colourAt(share: number) {
  const [lightness, degrees] = [LIGHTNESS, HUE_DEGREES].map(
    ([from, to]) => from + share * (to - from),
  );
  const a = CHROMA * Math.cos((degrees * Math.PI) / 180);
  const b = CHROMA * Math.sin((degrees * Math.PI) / 180);
  // From Oklab to the eye's three cones, from those to linear sRGB, and then sRGB's curve.
  const long = (lightness + 0.39634 * a + 0.2158 * b) ** 3;
  const medium = (lightness - 0.10556 * a - 0.06385 * b) ** 3;
  const short = (lightness - 0.08948 * a - 1.29149 * b) ** 3;
  return [
    4.07674 * long - 3.30771 * medium + 0.23097 * short,
    -1.26844 * long + 2.60976 * medium - 0.34132 * short,
    -0.0042 * long - 0.70342 * medium + 1.70761 * short,
  ].map((linear) => {
    const encoded = linear > 0.00313 ? 1.055 * linear ** (1 / 2.4) - 0.055 : 12.92 * linear;
    return Math.round(255 * Math.max(0, Math.min(encoded, 1)));
  });
}

/** RGBA bytes for the canvas, and the same as CSS for a legend. */
export function paletteOf(bytes: Uint8Array) {
  // Every fifth of the 256 colours, at four bytes each.
  const stops = Array.from({ length: 52 }, (_, stop) => {
    const [red, green, blue, opacity] = bytes.subarray(20 * stop);
    return `rgba(${[red, green, blue, opacity / 255]})`;
  });
  return { bytes, gradient: `linear-gradient(90deg,${stops})` };
}

/**
 * A helix of even steps through Oklab, from pale yellow to indigo. On a dark page it runs the other
 * way, so that likelier always stands out more.
 */
export function defaultPalette(dark: boolean) {
  const colours = Array.from({ length: COLOURS }, (_, index) => colourAt(index / (COLOURS - 1)));
  if (dark) colours.reverse();
  return paletteOf(Uint8Array.from(colours.flatMap((colour) => [...colour, 255])));
}

/** @param computed Such as `rgb(0, 0, 255)` or `color(srgb 0 0 1 / 0.5)`. */
export function bytesOf(computed: string) {
  const [red, green, blue, opacity = 1] = (computed.match(/-?[\d.]+(e-?\d+)?|none/g) ?? []).map(
    (part) => Number(part) || 0,
  );
  const scale = computed.startsWith("rgb") ? 1 : 255;
  return [scale * red, scale * green, scale * blue, 255 * opacity];
}

/** The bytes of a gradient through these, evenly spaced. A canvas that is read back may give noise. */
export function blendColours(stops: number[][]) {
  const colours = Array.from({ length: COLOURS }, (_, index) => {
    const place = (index / (COLOURS - 1)) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
    return from.map((byte, channel) => byte + (place % 1) * (to[channel] - byte));
  });
  return new Uint8Array(Uint8ClampedArray.from(colours.flat()));
}
