/** The card in the middle of the felt: the game just called, or the night's result. */

import { h } from "../base/dom.js";
import { gain, smallPrint } from "../base/elements.js";
import { faceOf } from "../base/faces.js";
import { tr, trn } from "../base/language.js";
import { moneyOrChips } from "../base/words.js";
import { rulesCard } from "../calling/rules-card.js";

/** @import { Session } from "../net/session.js" */

/**
 * Everyone's result, the best first.
 * @param {Session} session
 * @param {{ person: string, name: string, net: number }[]} players
 * @param {(size: number) => string} written
 */
export function nightResult({ night }, players, written) {
  const lines = players
    .toSorted((one, other) => other.net - one.net)
    .map(({ person, name, net }) =>
      h("li", {}, h("span", {}, faceOf(night.people[person]), name), gain(net, written)),
    );
  return [
    h("p", { class: "heading" }, trn("{n} hand", "{n} hands", night.hands)),
    h("h2", {}, tr("That's the night")),
    h("ol", { class: "results" }, lines),
  ];
}

/** @param {Session} session */
function result(session) {
  const { merged, people, rules } = session.night;
  /** @param {string} id */
  const underOtherNames = (id) =>
    merged.filter(({ into }) => into === id).reduce((sum, { net }) => sum + net, 0);
  const players = Object.entries(people)
    .filter(([id, { bought, stack }]) => bought || stack || underOtherNames(id))
    .map(([id, { name, bought, stack }]) => ({
      person: id,
      name,
      net: stack - bought + underOtherNames(id),
    }));
  return nightResult(session, players, (size) => moneyOrChips(size, rules));
}

/** @param {Session} session */
function called(session) {
  const { call, dealer, phase } = session.night;
  if (!call || phase !== "called" || call.pace === "now") return null;
  const out = session.namesOf([...call.out, ...call.crowded_out]);
  const who =
    dealer === session.id ? tr("You call") : tr("{name} calls", { name: session.nameOf(dealer) });
  return [
    h("p", { class: "heading" }, who),
    h("h2", {}, call.name),
    rulesCard(call.overview, call.rules),
    out && smallPrint(tr("Sitting this one out: {names}", { names: out })),
  ];
}

/** @param {Session} session */
export function placard(session) {
  const ended = session.night.phase === "ended";
  const content = ended ? (session.screens?.result ?? result)(session) : called(session);
  const label = ended ? tr("Results") : tr("The game called");
  return content && h("section", { class: "placard", tabindex: 0, "aria-label": label }, content);
}
