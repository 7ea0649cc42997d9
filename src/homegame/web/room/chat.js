/** Chat, with the table's own notes among it. */

import { toast } from "../base/announce.js";
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { patch } from "../base/patch.js";
import { prefs } from "../base/prefs.js";
import { openSheet } from "../base/sheet.js";
import { sentence, timeOfDay } from "../base/words.js";

/** @import { Session } from "../net/session.js" */
/** @import { Line } from "../net/types.js" */

const CHAT_LENGTH = 300;
const TOAST_LENGTH = 120;

/**
 * @param {Session} session
 * @param {Line} line
 */
function chatLine(session, { n, at, person, name, text }) {
  const time = h("time", {}, timeOfDay(session.localTime(at) ?? 0));
  if (!person) return h("p", { class: "chat-note", "data-key": n }, text, " ", time);
  const kind = person === session.id ? "chat-line mine" : "chat-line";
  return h(
    "p",
    { class: kind, "data-key": n },
    h("b", {}, h("bdi", {}, name), " ", time),
    h("bdi", {}, text),
  );
}

/** @param {Session} session */
function composer(session) {
  const input = h("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    maxlength: CHAT_LENGTH,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (!text) return;
    session.send("chat", { text }).catch((error) => {
      input.value ||= text;
      toast(sentence(error), { error: true });
    });
  }
  const send = h(
    "button",
    { class: "primary", type: "submit", "aria-label": "Send" },
    icon("send"),
  );
  return h("form", { class: "composer", onsubmit }, input, send);
}

/**
 * @param {Session} session
 * @param {HTMLElement} form
 */
function openChat(session, form) {
  const lines = h("div", { class: "chat", role: "log", "aria-label": "Messages" });
  const foot = session.id ? form : h("p", { class: "muted" }, "Join the game to chat.");
  const sheet = openSheet("Chat", lines, { tall: true, foot });
  const { body } = sheet;
  session.watchFor(
    () => session.state.chat.at(-1)?.n,
    () => {
      const reading = body.scrollHeight - body.scrollTop - body.clientHeight > 80;
      patch(
        lines,
        session.state.chat.map((line) => chatLine(session, line)),
      );
      if (!reading) body.scrollTop = body.scrollHeight;
    },
    sheet.signal,
  );
  return sheet;
}

/**
 * The bar's button. While the chat is closed, new lines pass as toasts and are counted.
 * @param {Session} session
 */
export function chatButton(session) {
  // Made once, so that a draft outlives closing the chat to take a turn.
  const form = composer(session);
  const badge = h("span", { class: "badge", "aria-hidden": true });
  const button = h("button", { class: "icon-button", onclick: open }, icon("chat"), badge);
  let heard = session.state.chat.at(-1)?.n ?? -1;
  let unread = 0;
  let reading = false;

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    badge.textContent = count > 9 ? "9+" : String(count || "");
    button.setAttribute("aria-label", count ? `Chat, ${count} unread` : "Chat");
  }

  function open() {
    reading = true;
    setUnread(0);
    openChat(session, form).signal.addEventListener("abort", () => {
      reading = false;
    });
  }

  setUnread(0);
  session.watch(() => {
    for (const { n, person, name, text } of session.state.chat) {
      if (n <= heard) continue;
      heard = n;
      if (reading || (person && person === session.id)) continue;
      const brief = text.length > TOAST_LENGTH ? `${text.slice(0, TOAST_LENGTH)}…` : text;
      if (!person) toast(text);
      else if (prefs.chatToasts) toast(`${name}: ${brief}`);
      if (person) setUnread(unread + 1);
    }
  });
  return button;
}
