/** The story of a night: on screen, as a picture and as text. */

import { colored, plot } from "../after/chart.js";
import { nightPicker } from "../after/nights.js";
import { action, mainAction } from "../base/controls.js";
import { h } from "../base/dom.js";
import { emptyNote, folded, loadingNote, smallPrint } from "../base/elements.js";
import { faceOf } from "../base/faces.js";
import { latestNews, showAnswer } from "../base/fetched.js";
import { tr, trn } from "../base/language.js";
import { later } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { copyButton } from "../base/share.js";
import { openSheet } from "../base/sheet.js";
import { day, joined, tone } from "../base/words.js";
import { cardRow } from "./cards.js";
import { Preview, pictureOf } from "./picture.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Moment, Story } from "../messages.js" */
/** @import { Session } from "../net/session.js" */

const MOST_ROWS = 10;
const PODIUM = 3;

/** @param {Story} story */
function billing({ name, night, date, hands, headline }) {
  const count = hands > 0 && trn("{n} hand", "{n} hands", hands);
  return h(
    "div",
    { class: "billing" },
    h("p", {}, joined([name, day(date) || tr("Night {n}", { n: night }), count], " · ")),
    h("h3", {}, headline),
  );
}

/** @type {(rows: Story["rows"], charted: Story["rows"]) => HTMLElement} */
function results(rows, charted) {
  const lines = rows.map((row) => {
    const { person, place, name, net, result } = row;
    return h(
      "li",
      { "data-key": person },
      h("span", {}, faceOf(row), place ? tr("{place}. {name}", { place, name }) : name),
      h("b", { class: tone(net) }, result.replace("-", "−")),
      charted.includes(row) && colored(h("i"), charted.indexOf(row)),
    );
  });
  return h("ol", { class: "results" }, lines);
}

/** @type {(moment: Moment, open?: (hand: number) => unknown) => HTMLElement} */
function momentCard({ kind, title, text, hand, game, cards }, open) {
  const parts = [
    h("span", {}, h("span", { class: "heading" }, title), " ", h("small", {}, game)),
    h("span", {}, text),
    cards.length > 0 && h("span", { class: "held" }, cards.map(cardRow)),
  ];
  const attributes = { class: "moment", "data-key": kind };
  return open ? action(parts, () => open(hand), attributes) : h("div", attributes, parts);
}

/** @type {(story: Story, open?: (hand: number) => unknown) => Child} */
function told(story, open) {
  const rows = story.rows.slice(0, MOST_ROWS);
  const charted = rows.filter(({ line }) => line.length > 1);
  const lines = charted.map(({ line }) => line.map((chips) => chips && chips * story.chip));
  const others = story.rows.length - rows.length;
  const standing = [
    lines.length > 0 && plot(lines, lines[0].length - 1, null),
    results(rows, charted),
    others > 0 && smallPrint(trn("And {n} more player", "And {n} more players", others)),
  ];
  const moments = story.moments.map((moment) => momentCard(moment, open));
  return [billing(story), ...[standing, moments].map((part) => h("div", { class: "part" }, part))];
}

/** @param {Story} story */
function openShareStory(story) {
  const preview = new Preview();
  const picture = pictureOf(h("div", { class: "night-story" }, told(story)));
  preview.show(`poker-night-${story.night}`, story.text, picture);
  const text = folded(tr("Show as text"), h("pre", {}, story.text));
  openSheet(tr("Share the story"), [text, preview.element], {
    tall: true,
    foot: [...preview.buttons(), copyButton(tr("Copy for the chat"), story.text)],
  });
}

/**
 * Keeps `element` showing a night's story, through corrections, new names and merges.
 * @param {Session} session
 * @param {HTMLElement} element
 * @param {() => number} night
 * @param {(story: Story) => Child} draw
 * @param {AbortSignal} signal
 */
function follow(session, element, night, draw, signal) {
  const load = () => showAnswer(element, session.get(`story?night=${night()}`), draw);
  const people = () =>
    Object.values(session.night.people).map((it) => [it.bought, it.stack, it.color, it.face]);
  // The table announces each correction, merge and new name.
  const news = () => [latestNews(session), session.online, people()];
  session.watchFor(news, load, signal);
  return load;
}

/**
 * The first few places, and a button for the rest. It is empty if nobody played.
 * @type {(session: Session, night: number, signal: AbortSignal) => HTMLElement}
 */
export function briefStory(session, night, signal) {
  const element = h("div", { class: "night-story" });
  /** @param {Story} story */
  function draw(story) {
    if (!story.rows.length) return null;
    const whole = action(tr("The story"), () => openNightStory(session, night));
    return [billing(story), results(story.rows.slice(0, PODIUM), []), whole];
  }
  follow(session, element, () => night, draw, signal);
  return element;
}

/**
 * @param {Session} session
 * @param {number} [night]
 */
export function openNightStory(session, night = session.night.number) {
  const element = h("div", { class: "night-story" }, loadingNote());
  /** @type {Story | undefined} */
  let shown;
  const share = mainAction(tr("Share the story"), () => shown && openShareStory(shown), {
    disabled: true,
  });
  /** @param {number} hand */
  const open = async (hand) =>
    (await later("after/hand.js", () => import("../after/hand.js"))).openHand(session, hand);
  /** @param {Story} story */
  function draw(story) {
    shown = story;
    share.disabled = !story.rows.length;
    if (story.rows.length) return told(story, open);
    return emptyNote(tr("There are no results yet."));
  }
  const picker = nightPicker(session, (chosen) => {
    night = chosen;
    share.disabled = true;
    patch(element, loadingNote());
    load();
  });
  if (picker) picker.value = String(night);
  const sheet = openSheet(tr("The story"), [picker, element], { tall: true, foot: share });
  const load = follow(session, element, () => night, draw, sheet.signal);
}
