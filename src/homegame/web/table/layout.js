/**
 * Where everything goes on a felt of a given size. The viewer sits at the bottom and the others
 * follow clockwise. Lengths are pixels; `unit` scales a seat, and is 1 on a small phone.
 */

/** @import { Group } from "./types.js" */

/**
 * @typedef {{ x: number, y: number, w: number, h: number }} Box
 * @typedef {{ unit: number, own: number, boxes: Box[], cloth: Box, clear: number }} Seating `own` is
 *   the width of the viewer's cards, and `clear` that between the seats. `boxes` starts at the bottom.
 */

const SEAT = { w: 114, h: 77 };
/** A card's height over its width, as in the style sheet. */
const TALL = 1.38;
/** A cell of the middle's grid, in card widths. */
const CELL = { w: 1.1, h: TALL + 0.1 };
/** On an upright screen, how many sit along the top, by the number of other seats. */
const ALONG_TOP = [0, 1, 2, 1, 2, 1, 2, 3, 2, 3];

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/**
 * Columns down both sides, with a gap across the middle for cards when there is room.
 * @param {number} width
 * @param {number} height Down to the bottom seat.
 * @param {number} others
 */
function upright(width, height, others) {
  const top = ALONG_TOP[others];
  const side = (others - top) / 2;
  const tight = height / (SEAT.h * (side + 1));
  const roomy = height / (SEAT.h * (side + 2));
  const across = width / (SEAT.w * (side || top > 2 ? 3.1 : 2.4));
  const unit = Math.min(across, Math.max(roomy, Math.min(1, tight)), 2.4);
  const [w, h] = [SEAT.w * unit, SEAT.h * unit];
  const edge = Math.min(3 * unit, (width - 3 * w) / 4);
  const spare = height - h * (side + 1);
  const gap = Math.min(spare, 76 * unit);
  const air = (spare - gap) / (side + 1.5);
  const left = Array.from({ length: side }, (_, row) => {
    const y = air / 2 + (row + 1) * (h + air) + (row >= side / 2 ? gap : 0);
    return { x: edge, y, w, h };
  });
  const step = top === 3 ? (width - w) / 2 - edge : w * 1.16;
  const along = Array.from({ length: top }, (_, at) => {
    const fromCenter = at - (top - 1) / 2;
    const drop = Math.abs(fromCenter) === 1 ? air : 0;
    return { x: (width - w) / 2 + fromCenter * step, y: air / 2 + drop, w, h };
  });
  const right = left.map((box) => ({ ...box, x: width - w - edge }));
  return { unit, boxes: [...left.reverse(), ...along, ...right] };
}

/**
 * The point that lies `part` of the way round a racetrack, clockwise from the bottom.
 * @param {Box} track
 * @param {number} part
 * @returns {[number, number]}
 */
function onTrack(track, part) {
  const radius = track.h / 2;
  const straight = Math.max(0, track.w - track.h);
  const bend = Math.PI * radius;
  const gone = Math.min(part, 1 - part) * 2 * (straight + bend);
  const angle = clamp(gone - straight / 2, 0, bend) / radius;
  const along = Math.min(gone, straight / 2) - Math.max(0, gone - straight / 2 - bend);
  const out = along + (Math.sin(angle) * (track.w - straight)) / 2;
  return [
    track.x + track.w / 2 + (part < 0.5 ? -out : out),
    track.y + radius * (1 + Math.cos(angle)),
  ];
}

/**
 * Evenly round the rail, as large as they can be without touching.
 * @param {number} width
 * @param {number} height
 * @param {number} others
 * @param {(unit: number) => Box} bottom
 */
function lengthwise(width, height, others, bottom) {
  for (let unit = Math.min(width / 620, height / 370); ; unit *= 0.96) {
    const [w, h] = [SEAT.w * unit, SEAT.h * unit];
    const span = Math.min(width - w - 16 * unit, height * 1.85);
    const track = { x: (width - span) / 2, y: h * 0.6, w: span, h: height - h * 1.2 };
    // The bottom seat is wider than the rest, so it takes a larger share of the rail.
    const extra = (bottom(unit).w / w - 1) * 0.04 * others;
    const boxes = Array.from({ length: others }, (_, at) => {
      const [x, y] = onTrack(track, (at + 1 + extra) / (others + 1 + 2 * extra));
      return { x: x - w / 2, y: y - h / 2, w, h };
    });
    const all = [bottom(unit), ...boxes];
    if (unit < 0.5 || all.every((a, at) => all.slice(0, at).every((b) => !overlap(a, b)))) {
      return { unit, boxes, cloth: track };
    }
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} count Seats in all.
 * @param {boolean} seated The bottom seat is the viewer's, and so is drawn large.
 * @returns {Seating}
 */
export function seating(width, height, count, seated) {
  const others = Math.max(0, count - 1);
  const own = clamp(Math.min(height * 0.115, width / 6.6), 36, 84);
  /** @param {number} unit */
  const bottom = (unit) => {
    const w = seated ? Math.min(width - 12, own * 7.4) : SEAT.w * unit;
    const h = seated ? own * TALL + 36 * Math.max(1, unit * 0.85) : SEAT.h * unit;
    return { x: (width - w) / 2, y: height - h - (seated ? 0 : 4 * unit), w, h };
  };
  if (width > height * 1.3) {
    const { unit, boxes, cloth } = lengthwise(width, height, others, bottom);
    return { unit, own, cloth, clear: cloth.w * 0.6, boxes: [bottom(unit), ...boxes] };
  }
  const { unit, boxes } = upright(width, bottom(width / 350).y - 2, others);
  const [x, y] = [24 * unit, 30 * unit];
  const cloth = { x, y, w: width - 2 * x, h: height - y - 46 * unit };
  const clear = others > 2 ? width - 2 * SEAT.w * unit : cloth.w * 0.8;
  return { unit, own, cloth, clear, boxes: [bottom(unit), ...boxes] };
}

/**
 * A group's cells from its own corner. A plain row is folded into `rows` rows.
 * @param {Group} group
 * @param {number} rows
 */
function cells({ cards }, rows) {
  if (rows > 1 && cards.every((card) => card.y === cards[0].y)) {
    const across = Math.ceil(cards.length / rows);
    return cards.map((_, at) => {
      const y = Math.floor(at / across);
      const missing = Math.max(0, across * (y + 1) - cards.length);
      return { x: (at % across) + missing / 2, y };
    });
  }
  const [left, top] = [Math.min(...cards.map((c) => c.x)), Math.min(...cards.map((c) => c.y))];
  return cards.map((card) => ({ x: card.x - left, y: card.y - top }));
}

/**
 * The groups one above another, with cards `size` wide.
 * @param {Group[]} groups
 * @param {number} rows
 * @param {number} size
 * @param {number} line The height of a label.
 */
function stacked(groups, rows, size, line) {
  let h = 0;
  const shapes = groups.map((group) => {
    const grid = cells(group, rows);
    const under = group.cards.map((card) => (card.label ? line : 0));
    const covers = grid.some(
      (a, at) => under[at] && grid.some((b) => b.y > a.y && Math.abs(b.x - a.x) < 1),
    );
    const spots = grid.map(({ x, y }, at) => ({
      x: x * size * CELL.w,
      y: y * (size * CELL.h + (covers ? line : 0)),
      w: size,
      h: size * CELL.h + under[at],
    }));
    const shape = {
      spots,
      y: h,
      w: Math.max(0, ...spots.map((spot) => spot.x + size)),
      h: Math.max(0, ...spots.map((spot) => spot.y + spot.h + (group.label ? line : 0))),
    };
    h += shape.h;
    return shape;
  });
  return { shapes, h };
}

/**
 * The pots above the middle's cards, with the cards as large as the seats leave room for.
 * @param {Seating} seats
 * @param {Group[]} groups
 * @param {number} head The height of what lies above the cards.
 */
export function middle({ unit, own, boxes, cloth }, groups, head) {
  const center = cloth.x + cloth.w / 2;
  const lowest = boxes[0].y - 20 * unit;
  const level = (cloth.y + 44 * unit + lowest) / 2;
  /** @param {Box} box */
  const free = (box) => box.x >= cloth.x && !boxes.some((seat) => overlap(seat, box));

  /**
   * @param {number} rows
   * @param {number} size
   */
  function attempt(rows, size) {
    const { shapes, h } = stacked(groups, rows, size, 14 * unit);
    /** @param {number} top */
    const fits = (top) =>
      top >= cloth.y &&
      top + head + h <= lowest &&
      free({ x: center - 48 * unit, y: top, w: 96 * unit, h: head }) &&
      shapes.every(({ spots, y, w }) =>
        spots.every((spot) =>
          free({ ...spot, x: center - w / 2 + spot.x, y: top + head + y + spot.y }),
        ),
      );
    const ideal = level - (h + head) / 2;
    const nearby = Array.from({ length: 50 }, (_, n) => ideal + (-1) ** n * n * 1.5 * unit);
    const top = nearby.find(fits);
    return { top: top ?? ideal, size, shapes, fits: top !== undefined };
  }

  const [row, ...folded] = [1, 2, 3].map((rows) => {
    let tried = attempt(rows, Math.min(own, 48 * unit));
    while (!tried.fits && tried.size > 16 * unit) tried = attempt(rows, tried.size * 0.95);
    return tried;
  });
  // A row reads best unfolded, so it is folded only to save it from being tiny.
  return folded.reduce(
    (best, other) => (best.size < 28 * unit && other.size > best.size ? other : best),
    row,
  );
}
