/** People's faces: an animal on a disc of their color. Each is drawn on a grid of 40 by 40. */

import { svg } from "./dom.js";

/** @typedef {{ color: string, face: string }} Look */

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/**
 * Two ovals, one on each side of the middle.
 * @type {typeof oval}
 */
export const pair = (out, y, across, down) =>
  oval(20 - out, y, across, down) + oval(20 + out, y, across, down);

const INK = "#20201e";
const WHITE = "#fffaf0";
const PINK = "#f08c9b";
const GOLD = "#f5a623";

/** @type {Record<string, [fill: string, outline: string][]>} Each from the back to the front. */
const FACES = {
  fox: [
    ["#d9571c", "M7 6l9 6h8l9-6 1 16-14 13L6 22z"],
    [WHITE, "M6 22c6-2 11 1 14 9 3-8 8-11 14-9L20 35z"],
    [INK, `${pair(6, 20, 1.7)}${oval(20, 32, 2.3, 1.8)}M9 9.5l4 3-4 3zM31 9.5l-4 3 4 3z`],
  ],
  owl: [
    ["#6f4a2d", "M7 6l8 4h10l8-4v17c0 17-26 17-26 0z"],
    [WHITE, pair(6, 19, 5.8)],
    [INK, pair(5.5, 19, 2.7)],
    [GOLD, "M17.3 24h5.4L20 30z"],
  ],
  bear: [
    ["#7a4a28", pair(9.5, 11, 4.5) + oval(20, 22, 13, 12)],
    ["#e9c9a0", pair(9.8, 10.5, 2) + oval(20, 27, 6, 5)],
    [INK, pair(5.5, 19.5, 1.7) + oval(20, 25.5, 2.6, 1.9)],
  ],
  cat: [
    ["#383b45", "M7 6l9 6h8l9-6v17c0 15-26 15-26 0z"],
    ["#d7ee6b", pair(6, 21, 3.2, 2.7)],
    [INK, pair(6, 21, 1, 2.4)],
    [PINK, "M17.8 26h4.4L20 28.7zM9 10l4 3-4 2zM31 10l-4 3 4 2z"],
  ],
  frog: [
    ["#2f8f43", pair(7.5, 13, 5.5) + oval(20, 24, 15, 10)],
    [WHITE, pair(7.5, 13, 3.6)],
    [INK, `${pair(7, 13, 1.9)}M10 24q10 5 20 0-10 10-20 0z`],
  ],
  rabbit: [
    [WHITE, pair(5.5, 12, 3.7, 9) + oval(20, 26, 11.5, 10)],
    [PINK, `${pair(5.5, 11, 1.6, 6)}M17.8 27.5h4.4L20 30.3z`],
    [INK, pair(5, 24.5, 1.7)],
  ],
  pig: [
    ["#d9667f", "M6 8l10 2-8 9zM34 8l-10 2 8 9z"],
    ["#ffc7cf", oval(20, 22, 13, 12)],
    [PINK, oval(20, 26, 6, 4.3)],
    [INK, pair(6, 19, 1.7) + pair(2.2, 26, 1, 1.5)],
  ],
  panda: [
    [INK, pair(9.5, 11, 4.7)],
    [WHITE, oval(20, 22, 13.5, 12)],
    [INK, pair(6, 21, 3.5, 4.2) + oval(20, 28, 2.5, 1.7)],
    [WHITE, pair(5.5, 20.3, 1.2)],
  ],
  dog: [
    ["#f3dcb4", oval(20, 21.5, 11, 12.5)],
    ["#6f4a2d", pair(12, 19, 4, 9) + oval(24.8, 18.5, 3.6)],
    [PINK, oval(20, 31, 2.3, 3.2)],
    [INK, pair(4.8, 18.5, 1.7) + oval(20, 26, 3.3, 2.4)],
  ],
  penguin: [
    ["#232a3a", oval(20, 21, 13.5, 14)],
    [WHITE, pair(5, 21, 6, 7.5) + oval(20, 27.5, 9, 6.5)],
    [INK, pair(5, 20, 1.7)],
    [GOLD, "M16 24h8l-4 5z"],
  ],
  lion: [
    ["#9a4a17", "M20 3l5 4 7 0 1 7 4 6-4 6-1 7-7 0-5 4-5-4-7 0-1-7-4-6 4-6 1-7 7 0z"],
    ["#ffd27a", pair(7, 12.5, 2.8) + oval(20, 21, 10)],
    [INK, `${pair(4.3, 18.5, 1.6)}M17 23h6l-2.4 3v2.5h-1.2V26z`],
  ],
  fish: [
    ["#e4572e", "M25 20l11-8-2 8 2 8zM12 13l9-7 3 9zM16 27l6 6 1-8z"],
    [WHITE, oval(17, 20, 12.5, 9)],
    ["#e4572e", "M17 11h4q4 9 0 18h-4q4-9 0-18z"],
    [INK, oval(11, 18.5, 1.9)],
  ],
  robot: [
    ["#39434d", `M19 7h2v6h-2zM5 19h30v7H5z${oval(20, 7, 2.3)}`],
    ["#eef2f5", "M12 12h16q4 0 4 4v13q0 4-4 4H12q-4 0-4-4V16q0-4 4-4z"],
    [INK, `${pair(5.5, 20, 2.5)}M14 26.5h12V29H14z`],
  ],
};

/**
 * @param {string} look The picture's class.
 * @param {[fill: string, outline: string][]} layers
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function drawing(look, layers, attributes = {}) {
  return svg(
    "svg",
    { class: look, viewBox: "0 0 40 40", "aria-hidden": true, ...attributes },
    layers.map(([fill, d]) => svg("path", { fill, d })),
  );
}

/**
 * A decoration: their name is always beside it. Someone with no look gets a plain disc.
 * @param {Partial<Look>} [look]
 */
export function faceOf({ color = "silver", face = "" } = {}) {
  /** @type {[string, string][]} */
  const nobody = [["#5c6670", oval(20, 16, 6.5) + oval(20, 37, 13, 12)]];
  return drawing("face", FACES[face] ?? nobody, { "data-color": color });
}

/** @param {Partial<Look>} [person] */
export const lookOf = ({ color, face } = {}) => ({ color, face });
