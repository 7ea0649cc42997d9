/** The list of past hands, with their cards, stars and filters. */

import { action, iconButton, labelled, select } from "../base/controls.js";
import { classes, h } from "../base/dom.js";
import { column, gain, loadingNote, pillRow, rowList } from "../base/elements.js";
import { showAnswer } from "../base/fetched.js";
import { tr, trn } from "../base/language.js";
import { later } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { joined, signed } from "../base/words.js";
import { cardRow } from "../relive/cards.js";
import { exportButton } from "./export.js";
import { openHand, pastUnits } from "./hand.js";
import { nightPicker } from "./nights.js";
import { openReview } from "./review.js";

/** @import { HandList, ListedCards, ListedHand } from "../messages.js" */
/** @import { Session } from "../net/session.js" */
/** @typedef {Record<"night" | "person" | "game" | "least" | "only", string>} Filters Empty for any. */

/** @param {ListedCards} held */
const heldCards = ({ name, own, won, cards }) =>
  h(
    "span",
    { class: classes("", { won }) },
    cardRow(cards),
    h("small", {}, own ? tr("You") : name || tr("Table")),
  );

/**
 * @param {Session} session
 * @param {ListedHand} hand
 * @param {boolean} anyNight The list has other nights' hands too.
 * @param {() => void} redraw
 */
function handRow(session, hand, anyNight, redraw) {
  const { number, net } = hand;
  const time = session.timeOf(hand.at);
  const night = anyNight && (hand.night > 0 ? tr("Night {n}", { n: hand.night }) : tr("Imported"));
  const title = [hand.name, " ", h("time", {}, joined([night, time], " · "))];
  const { written } = pastUnits(hand.worth);
  const winners = hand.winners.map(([name, won]) => `${name} ${signed(won, written)}`);
  const text = winners.length ? `${winners.join(", ")}.` : hand.text;
  const pot = hand.pot > 0 && tr("Pot: {amount}", { amount: written(hand.pot) });
  const result = hand.voided
    ? h("span", { class: "tag" }, tr("void"))
    : net !== null && gain(net, written);
  async function star() {
    await session.request(`hands/${number}/star`, { on: !hand.starred });
    hand.starred = !hand.starred;
    redraw();
  }
  const cards = h("span", { class: "held" }, hand.cards.map(heldCards));
  return h(
    "div",
    { class: "past-hand", "data-key": number },
    action([labelled(title, joined([text, pot])), result, cards], () => openHand(session, number), {
      class: "row",
      "data-key": "open",
    }),
    session.me &&
      iconButton("star", tr("Star {game} at {time}", { game: hand.name, time }), star, {
        class: "icon-button star",
        "aria-pressed": hand.starred,
      }),
  );
}

/**
 * @param {HandList} list
 * @param {Filters} filters
 * @param {(change: Partial<Filters>) => unknown} filter
 */
function filterControls({ people, games, sizes, worth }, filters, filter) {
  /** @type {(name: keyof Filters, label: string, any: string, choices: (string | number)[][]) => HTMLElement} */
  const menu = (name, label, any, choices) =>
    select([["", any], ...choices], filters[name], (value) => filter({ [name]: value }), {
      "aria-label": label,
      "data-key": label,
    });
  const { written } = pastUnits(worth);
  const pots = sizes.map((n) => [n, tr("Pots from {amount}", { amount: written(n) })]);
  return [
    menu("person", tr("Player"), tr("Any player"), people),
    menu("game", tr("Game"), tr("Any game"), games),
    menu("least", tr("Size of the pot"), tr("Any pot"), pots),
    menu("only", tr("Stars and links"), tr("All hands"), [
      ["starred", tr("Starred")],
      ["shared", tr("Shared by link")],
    ]),
  ];
}

/** @type {(session: Session, night: number) => Promise<void>} */
const openNightStory = async (session, night) =>
  (await later("relive/story.js", () => import("../relive/story.js"))).openNightStory(
    session,
    night,
  );

/** @param {Session} session */
export async function openHands(session) {
  const controls = h("div", { class: "hand-filters" });
  const list = column();
  /** @type {Filters} */
  let filters = { night: String(session.night.number), person: "", game: "", least: "", only: "" };

  /** @type {(page: HandList, hands: ListedHand[]) => import("../base/dom.js").Child} */
  function draw(page, hands) {
    const night = Number(filters.night);
    const [any, played] = [page.games.length > 0, page.people.some(([id]) => id === session.id)];
    const review = () =>
      openReview(session, night, (hand, step) => openHand(session, hand.number, step));
    controls.hidden = !any;
    patch(controls, filterControls(page, filters, filter));
    patch(
      ofTheNight,
      night > 0 && any && action(tr("The story"), () => openNightStory(session, night)),
      night > 0 && played && action(tr("My costliest decisions"), review),
      played && exportButton(session, night ? { night } : { season: "all" }),
    );
    const none = any ? tr("No hand fits these filters.") : tr("No hand has finished yet.");
    if (!hands.length) return h("p", { class: "empty", role: "status" }, none);
    const redraw = () => patch(list, draw(page, hands));
    return [
      h("p", { class: "muted small", role: "status" }, trn("{n} hand", "{n} hands", page.found)),
      rowList(hands.map((hand) => handRow(session, hand, !night, redraw))),
      page.more && action(tr("Earlier hands"), () => load(hands)),
    ];
  }

  /** @param {ListedHand[]} [listed] The hands that are already listed. */
  function load(listed = []) {
    const asked = { ...filters, after: String(listed.at(-1)?.number ?? "") };
    const query = new URLSearchParams(Object.entries(asked).filter(([, value]) => value));
    return showAnswer(list, session.get(`past-hands?${query}`), (page) =>
      draw(page, [...listed, ...page.hands]),
    );
  }

  /** @param {Partial<Filters>} change */
  function filter(change) {
    filters = { ...filters, ...change };
    patch(list, loadingNote());
    load();
  }

  // Another night has other players, games and pots.
  const picker = nightPicker(
    session,
    (night) => filter({ night: String(night || ""), person: "", game: "", least: "" }),
    await session.get("imports/nights"),
  );
  picker?.prepend(h("option", { value: 0 }, tr("All nights")));
  const ofTheNight = pillRow();
  await load();
  openSheet(tr("Past hands"), [picker, controls, ofTheNight, list], { tall: true });
}
