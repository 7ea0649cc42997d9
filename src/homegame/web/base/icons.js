import { svg } from "./dom.js";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14C17 4 14 4.5 12 6v14",
  chips:
    "M5 6.5a7 3 0 1014 0 7 3 0 10-14 0v11a7 3 0 0014 0v-11M5 10.2a7 3 0 0014 0M5 13.8a7 3 0 0014 0",
  invite:
    "M10 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM3.5 20c0-4 3-6 6.5-6s6.5 2 6.5 6M19.5 7v6M16.5 10h6",
  people:
    "M9 5a3 3 0 100 6 3 3 0 000-6zM3 19c0-3.5 2.5-5 6-5s6 1.5 6 5M16 5.2a3 3 0 010 5.6M18 14.5c2 .7 3 2 3 4.5",
  history: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  cards: "M9 4h10v14H9zM6 7H5v14h10v-1",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  scroll: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  tv: "M3 5h18v12H3zM8 20.5h8",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.2 6-.7z",
  plus: "M12 5v14M5 12h14",
  send: "M12 19V5M6 11l6-6 6 6",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
};

/**
 * A decoration: the button around it carries the name.
 * @param {keyof typeof PATHS} name
 */
export function icon(name) {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, path);
}
