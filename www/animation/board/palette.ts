// The heatmap's palettes, which run from the least likely value to the most likely.

export type Palette = ReturnType<typeof paletteOf>;

const COLOURS = 256;
const CHROMA = 0.1;
const LIGHTNESS = [0.93, 0.38];
const HUE_DEGREES = [100, 290];

/** Returns the sRGB bytes of the default palette's colour at `share`, which runs from 0 to 1. */
function colourAt(share: number) {
  const [lightness, degrees] = [LIGHTNESS, HUE_DEGREES].map(
    ([from, to]) => from + share * (to - from),
  );
  const a = CHROMA * Math.cos((degrees * Math.PI) / 180);
  const b = CHROMA * Math.sin((degrees * Math.PI) / 180);
  // The colour is converted from Oklab to LMS cone responses, then to linear sRGB, and is then
  // gamma-encoded.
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

/** Pairs a palette's RGBA bytes, which the canvas uses, with a matching CSS gradient for the legend. */
export function paletteOf(bytes: Uint8Array) {
  // The gradient uses every fifth of the 256 colours. A colour takes 4 bytes, so stops are 20 bytes
  // apart.
  const stops = Array.from({ length: 52 }, (_, stop) => {
    const [red, green, blue, opacity] = bytes.subarray(20 * stop);
    return `rgba(${[red, green, blue, opacity / 255]})`;
  });
  return { bytes, gradient: `linear-gradient(90deg,${stops})` };
}

/**
 * Returns a palette that runs from pale yellow to indigo in even steps of Oklab lightness and hue. On a
 * dark page it is reversed, so that likelier squares always stand out more from the background.
 */
export function defaultPalette(dark: boolean) {
  const colours = Array.from({ length: COLOURS }, (_, index) => colourAt(index / (COLOURS - 1)));
  if (dark) colours.reverse();
  return paletteOf(Uint8Array.from(colours.flatMap((colour) => [...colour, 255])));
}

/**
 * Parses a computed CSS colour into red, green, blue and opacity, each on a scale of 0 to 255.
 * @param computed A colour such as `rgb(0, 0, 255)` or `color(srgb 0 0 1 / 0.5)`.
 */
export function bytesOf(computed: string) {
  const [red, green, blue, opacity = 1] = (computed.match(/-?[\d.]+(e-?\d+)?|none/g) ?? []).map(
    (part) => Number(part) || 0,
  );
  const scale = computed.startsWith("rgb") ? 1 : 255;
  return [scale * red, scale * green, scale * blue, 255 * opacity];
}

/**
 * Returns the RGBA bytes of a gradient through evenly spaced `stops`. They are interpolated here, and not
 * read back from a gradient on a canvas, because a browser may add noise to pixels that are read back.
 */
export function blendColours(stops: number[][]) {
  const colours = Array.from({ length: COLOURS }, (_, index) => {
    const place = (index / (COLOURS - 1)) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
    return from.map((byte, channel) => byte + (place % 1) * (to[channel] - byte));
  });
  return new Uint8Array(Uint8ClampedArray.from(colours.flat()));
}
