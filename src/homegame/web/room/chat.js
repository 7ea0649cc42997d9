/** Chat, with the table's own notes among it. */

import { announce, complain, toast } from "../base/announce.js";
import { action, field, formOf, formSheet } from "../base/controls.js";
import { h } from "../base/dom.js";
import { folded, mutedText } from "../base/elements.js";
import { faceOf } from "../base/faces.js";
import { icon } from "../base/icons.js";
import { tr, trn } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { isHeard, isMuted } from "./voices.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Line } from "../net/types.js" */

const CHAT_LENGTH = 300;
const MOST_AT_ONCE = 2;
const WIDE = matchMedia("(min-width: 1040px)");
/** Punctuation at its end is taken to be the sentence's. */
const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/i;

/** @type {(address: string, ...words: Child[]) => HTMLElement} */
const link = (address, ...words) =>
  h("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, ...words);

/** @param {string} text */
const withLinks = (text) =>
  text.split(WEB_ADDRESS).map((part, at) => (at % 2 ? link(part, part) : part));

/** @type {(session: Session, line: Line) => HTMLElement} */
const timeOf = (session, { at }) => h("time", {}, session.timeOf(at));

/** @type {(session: Session, line: Line) => HTMLElement} */
function message(session, line) {
  const person = session.night.people[line.person ?? ""];
  return h(
    "p",
    { class: "chat-line", "data-key": line.n, "data-color": person?.color },
    faceOf(person),
    h("b", {}, h("bdi", {}, person?.name ?? line.name), " ", timeOf(session, line)),
    h("bdi", {}, withLinks(line.text)),
  );
}

/**
 * The table's notes between two messages fold into one line, which shows the latest.
 * @type {(session: Session, notes: Line[]) => HTMLElement}
 */
function foldedNotes(session, notes) {
  const lines = notes.map((it) =>
    h("p", { class: "chat-note" }, it.text, " ", timeOf(session, it)),
  );
  const earlier = notes.length - 1;
  const summary = trn(
    "{n} earlier note from the table",
    "{n} earlier notes from the table",
    earlier,
  );
  return h(
    "div",
    { "data-key": notes[0].n },
    earlier > 0 && folded(summary, lines.slice(0, -1)),
    lines.at(-1),
  );
}

/** @param {Session} session */
function conversation(session) {
  /** @type {Line[][]} */
  const runs = [];
  for (const line of session.state.chat) {
    const run = runs.at(-1);
    if (run && !run[0].person && !line.person) run.push(line);
    else runs.push([line]);
  }
  return runs.map((run) => (run[0].person ? message(session, run[0]) : foldedNotes(session, run)));
}

/** @param {Session} session */
function openPinning(session) {
  const input = h("input", { type: "url", value: session.night.call_link, maxlength: CHAT_LENGTH });
  const help = tr("It stays at the top of the chat. Leave it empty to take it down.");
  formSheet(
    tr("Pin the call"),
    field(tr("Link to your voice or video call"), input, help),
    tr("Save"),
    () => session.send("pin_call", { link: input.value.trim() || null }),
  );
}

/** @param {Session} session */
function pinnedCall(session) {
  const address = session.night.call_link;
  const label = address ? tr("Change") : tr("Pin the call");
  return [
    address && link(address, tr("Join the call"), " ", h("small", {}, address.split("/")[2])),
    session.you.host && action(label, () => openPinning(session), { class: "quiet" }),
  ];
}

/** @param {Session} session */
function composer(session) {
  const input = h("input", {
    "aria-label": tr("Message"),
    placeholder: tr("Say something"),
    maxlength: CHAT_LENGTH,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  function submit() {
    const text = input.value.trim();
    input.value = "";
    if (!text) return;
    session.send("chat", { text }).catch((error) => {
      input.value ||= text;
      complain(error);
    });
  }
  const send = h(
    "button",
    { class: "primary", type: "submit", "aria-label": tr("Send") },
    icon("send"),
  );
  return formOf({ class: "composer" }, submit, input, send);
}

/**
 * On a wide screen the chat opens in a corner, over no seat or button, so that one can play and talk.
 * @param {HTMLElement} place
 * @param {HTMLElement} content
 * @param {HTMLElement} foot
 */
function openBeside(place, content, foot) {
  const closed = new AbortController();
  const body = h("div", { class: "sheet-body stack", tabindex: 0 }, content);
  const panel = h(
    "aside",
    { class: "beside-table", "aria-label": tr("Chat") },
    body,
    h("div", { class: "sheet-foot" }, foot),
  );
  function close() {
    panel.remove();
    closed.abort();
  }
  place.append(panel);
  foot.querySelector("input")?.focus();
  WIDE.addEventListener("change", close, { signal: closed.signal });
  return { body, close, signal: closed.signal };
}

/**
 * @param {Session} session
 * @param {HTMLElement} place
 * @param {HTMLElement} form
 */
function openChat(session, place, form) {
  const lines = h("div", { class: "chat", role: "log", "aria-label": tr("Messages") });
  const foot = session.id ? form : mutedText(tr("Join the game to chat."));
  const pinned = h("div", { class: "pinned" });
  const panel = WIDE.matches
    ? openBeside(place, lines, foot)
    : openSheet(tr("Chat"), lines, { tall: true, foot });
  const { body } = panel;
  body.before(pinned);
  session.draw(pinned, () => pinnedCall(session), panel.signal);
  let opened = false;
  session.watchFor(
    () => [
      session.state.chat.at(-1)?.n,
      Object.values(session.night.people).map((it) => [it.name, it.color, it.face]),
    ],
    () => {
      const reading = opened && body.scrollHeight - body.scrollTop - body.clientHeight > 80;
      opened = true;
      patch(lines, conversation(session));
      if (!reading) body.scrollTop = body.scrollHeight;
    },
    panel.signal,
  );
  return panel;
}

/** @param {string} person */
const seatInSight = (person) =>
  !document.querySelector("dialog[open], .placard") &&
  document.querySelector(`hg-table [data-person="${CSS.escape(person)}"], hg-table[data-tv]`);

/**
 * The bar's button. While the chat is closed, new lines are counted, and pass as toasts unless
 * they show at a seat.
 * @param {Session} session
 * @param {HTMLElement} place Where the chat goes on a wide screen.
 */
export function chatButton(session, place) {
  // Made once, so that a draft outlives closing the chat to take a turn.
  const form = composer(session);
  const badge = h("span", { class: "badge", "aria-hidden": true });
  const button = h(
    "button",
    { class: "icon-button", onclick: open },
    icon("chat"),
    h("span", {}, tr("Chat")),
    badge,
  );
  let heard = session.state.chat.at(-1)?.n ?? -1;
  let unread = 0;
  /** @type {{ close: () => void } | null} */
  let reading = null;

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    badge.textContent = count > 9 ? "9+" : String(count || "");
    button.setAttribute("aria-label", count ? tr("Chat, {count} unread", { count }) : tr("Chat"));
  }

  function open() {
    if (reading) return reading.close();
    setUnread(0);
    const panel = openChat(session, place, form);
    reading = panel;
    panel.signal.addEventListener("abort", () => {
      reading = null;
    });
  }

  setUnread(0);
  session.watch(() => {
    const fresh = session.state.chat.filter(({ n }) => n > heard);
    heard = fresh.at(-1)?.n ?? heard;
    if (reading) return;
    const news = fresh.filter(
      ({ person }) => person !== session.id && !isMuted(session, person ?? ""),
    );
    const shown = news
      .filter(({ person }) => !person || isHeard(session, person))
      .slice(-MOST_AT_ONCE);
    const words = shown.map(({ person, name, text }) => (person ? `${name}: ${text}` : text));
    const inSight = shown.every(({ person }) => person && seatInSight(person));
    if (words.length) (inSight ? announce : toast)(words.join(" "));
    setUnread(unread + news.filter(({ person }) => person).length);
  });
  return button;
}
