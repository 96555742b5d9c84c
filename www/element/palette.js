// A perceptually uniform colour map: a helix of even steps through Oklab, from pale yellow to indigo.

const COLOURS = 256;
const CHROMA = 0.1;
const LIGHTNESS = [0.93, 0.38];
const HUE_DEGREES = [100, 290];

/** The sRGB bytes of the colour a share of the way along. @param {number} share */
function colourAt(share) {
  const [lightness, degrees] = [LIGHTNESS, HUE_DEGREES].map(
    ([from, to]) => from + share * (to - from),
  );
  const a = CHROMA * Math.cos((degrees * Math.PI) / 180);
  const b = CHROMA * Math.sin((degrees * Math.PI) / 180);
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

/** From least to most likely, where likelier stands out more from the page. @param {boolean} dark */
export function makePalette(dark) {
  const colours = Array.from({ length: COLOURS }, (_, index) => colourAt(index / (COLOURS - 1)));
  if (dark) colours.reverse();
  const stops = colours.filter((_, index) => index % 15 === 0).map((colour) => `rgb(${colour})`);
  return {
    bytes: Uint8Array.from(colours.flatMap((colour) => [...colour, 255])),
    gradient: `linear-gradient(90deg,${stops})`,
  };
}
