/** Sharing a past hand: as a picture, behind a link, or as a file that plays by itself. */

import { action, labelled, row, switchSetting } from "../base/controls.js";
import { h } from "../base/dom.js";
import { rowList, smallPrint } from "../base/elements.js";
import { tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openLink } from "../base/share.js";
import { openSheet } from "../base/sheet.js";
import { joined, sentence } from "../base/words.js";
import { publicOrigin } from "../net/api.js";
import { Felt } from "../table/felt.js";
import { headline, onlyReason, tellingIn } from "../table/headline.js";

import { Preview, pictureOf } from "./picture.js";
import { dayOf } from "./player.js";

/** @import { Replay } from "../messages.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Units } from "../table/units.js" */
/** @typedef {{ id: number, by: string, cards: boolean, path: string | null }} Link */

/**
 * The table as the hand ended, and why it ended so.
 * @param {Replay} replay
 * @param {Units | null} units Null where the chips are real.
 */
function pictureOfHand(replay, units) {
  const { view } = replay.steps[replay.steps.length - 1];

  const banner = replay.voided ? tr("void") : headline(view, tellingIn(units));
  const why = onlyReason(view);
  const wild = view.wild.flatMap(({ what, nothing }) =>
    nothing ? [] : tr("Wild: {what}", { what }),
  );
  const about = joined([dayOf(replay), ...wild], " · ");
  const felt = new Felt();
  const sitters = replay.looks.map((look, at) => ({
    ...look,
    dealer: at === view.seats.length - 1,
  }));
  return pictureOf(
    [
      h("div", { class: "billing" }, h("h3", {}, replay.name), h("p", {}, about)),
      h("div", { class: "room", "data-over": true }, felt.element),
      why && h("p", {}, sentence(why)),
    ],
    () => felt.draw(view, sitters, { banner, units }),
  );
}

/** @param {Link} link */
async function showLink({ cards, path }) {
  const words = cards
    ? tr("Anyone with this link can watch the hand, with your cards. It does not let them in.")
    : tr("Anyone with this link can watch the hand. It does not let them in.");
  const reach = tr("It works while this server runs, for those who can reach it.");
  const content = [h("p", {}, words), smallPrint(reach)];
  openLink(tr("Link to the replay"), content, (await publicOrigin()) + path);
}

/**
 * @param {Session} session
 * @param {number} number
 * @param {boolean} dealtIn The viewer has cards in it to show.
 * @param {Units | null} units For the picture. A replay does not tell strangers what chips are worth.
 */
export async function openShareHand(session, number, dealtIn, units) {
  const hand = `hands/${number}`;
  const preview = new Preview();
  const made = h("ul", { class: "books rows" });
  let cards = false;

  /** @param {boolean} own */
  function draw(own) {
    cards = own;
    const picture = session
      .get(`${hand}/replay?cards=${cards}`)
      .then((replay) => pictureOfHand(replay, units));
    preview.show("poker-hand", tr("The table as the hand ended."), picture);
  }

  /** @param {Link} link */
  function linkLine(link) {
    const name = link.by;
    const what = link.cards ? tr("With their cards") : tr("As spectators saw it");
    const withdraw = () => session.request(`links/${link.id}/withdraw`, {}).then(listLinks);
    return h(
      "li",
      { "data-key": link.id },
      labelled(tr("{name}'s link", { name }), what),
      action(tr("Withdraw"), withdraw),
    );
  }

  async function listLinks() {
    /** @type {Link[]} */
    const links = await session.get(`${hand}/links`);
    patch(made, links.map(linkLine));
  }

  async function link() {
    const link = await (await session.request(`${hand}/links`, { cards })).json();
    await Promise.all([listLinks(), showLink(link)]);
  }

  await listLinks();
  const choices = rowList(
    dealtIn && switchSetting(tr("Show my cards"), "", cards, draw),
    session.me && row(tr("Link to the replay"), "", link),
    row(tr("Save the replay"), tr("One file, which plays without this server."), () =>
      session.download(`${hand}/replay.html?cards=${cards}`),
    ),
  );
  const sheet = openSheet(tr("Share this hand"), [preview.element, choices, made], {
    tall: true,
    foot: preview.buttons(),
  });
  sheet.dialog.classList.add("sharing");
  draw(cards);
}
