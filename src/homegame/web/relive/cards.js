/** A few cards side by side, for a list or a story. */

import { h } from "../base/dom.js";
import { loadStyles } from "../base/loading.js";
import { cardSlot } from "../table/card.js";

await loadStyles(new URL("cards.css", import.meta.url));

/** @param {import("../table/types.js").Card[]} cards */
export const cardRow = (cards) =>
  h(
    "span",
    { class: "few-cards" },
    cards.map((card) => cardSlot(card)),
  );
