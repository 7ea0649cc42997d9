/** One player's season: by night, by game, their biggest pots and best hands, and their style. */

import { action, labelled } from "../base/controls.js";
import { h } from "../base/dom.js";
import { figure, section, smallPrint } from "../base/elements.js";
import { capital, tr, trc, trn } from "../base/language.js";
import { openSheet } from "../base/sheet.js";
import { chips, day, joined, signed, tone, wholePercent } from "../base/words.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */
/** @typedef {{ chips: number | null, money: string }} Worth */
/**
 * @typedef {object} Record
 * @property {(Worth & { date: string, night: number | null, place: number, players: number, tournament: boolean })[]} nights
 * @property {(Worth & { name: string, hands: number, won: number })[]} games
 * @property {(Worth & { game: string, date: string })[]} pots
 * @property {{ name: string, wild: boolean, game: string, date: string }[]} best
 * @property {{ hands: number, played: number, raised: number, showdowns: number, showdowns_won: number }} style
 */

/** @param {Worth} worth */
function result({ chips, money }) {
  const words = [
    money.replaceAll("-", "−"),
    chips !== null &&
      trn("{amount} chip", "{amount} chips", Math.abs(chips), { amount: signed(chips) }),
  ];
  const sign = money ? Number(money[0] === "+") - Number(money[0] === "-") : (chips ?? 0);
  return h("b", { class: tone(sign) }, joined(words, ", "));
}

/**
 * @param {string} title
 * @param {[words: string, about: string, result?: Child][]} lines
 */
function listOf(title, lines) {
  const items = lines.map(([words, about, result]) => h("li", {}, labelled(words, about), result));
  return items.length > 0 && section(title, h("ul", { class: "results" }, items));
}

/** @param {Record["style"]} style */
function styleOf({ hands, played, raised, showdowns, showdowns_won }) {
  /** @type {(words: string, part: number, whole: number) => HTMLElement} */
  const share = (words, part, whole) => figure(words, whole ? wholePercent(part / whole) : "–");
  const figures = h(
    "dl",
    { class: "figures" },
    share(trc("share of hands played", "In"), played, hands),
    share(tr("Raised"), raised, hands),
    share(tr("Showdown"), showdowns, hands),
    share(tr("Won there"), showdowns_won, showdowns),
  );
  const words = trn(
    "Of {n} hand. In: bet or called by choice. Raised: bet or raised.",
    "Of {n} hands. In: bet or called by choice. Raised: bet or raised.",
    hands,
  );
  return hands > 0 && h("section", {}, figures, smallPrint(words));
}

/**
 * @param {Session} session
 * @param {string} person
 * @param {{ id: string, name: string } | undefined} season
 */
export async function openRecord(session, person, season) {
  const path = `seasons/${season?.id ?? "all"}/people/${person}`;
  /** @type {Record} */
  const { nights, games, pots, best, style } = await session.get(path);
  /** @param {Record["nights"][number]} night */
  function placing({ night, tournament, place, players }) {
    const kind = tournament
      ? tr("Tournament")
      : night
        ? tr("Night {night}", { night })
        : tr("Imported");
    return tr("{kind} · place {place} of {players}", { kind, place, players });
  }
  /** @param {Record["best"][number]} hand */
  const where = ({ game, wild, date }) =>
    joined([wild ? tr("{game}, with wild cards", { game }) : game, day(date)], " · ");
  const content = [
    styleOf(style),
    listOf(
      tr("By night"),
      nights.map((it) => [day(it.date), placing(it), result(it)]),
    ),
    listOf(
      tr("By game"),
      games.map((it) => [
        it.name,
        trn("Won {won} of {n} hand", "Won {won} of {n} hands", it.hands, { won: it.won }),
        result(it),
      ]),
    ),
    listOf(
      tr("Biggest pots"),
      pots.map((it) => [
        it.game,
        day(it.date),
        h("b", {}, it.money.slice(1) || trn("{n} chip", "{n} chips", it.chips ?? 0)),
      ]),
    ),
    listOf(
      tr("Best hands shown"),
      best.map((it) => [capital(it.name), where(it)]),
    ),
  ];
  const foot = action(tr("Download CSV"), () => session.download(`${path}/record.csv`));
  const title = `${session.nameOf(person)}: ${season?.name ?? tr("all time")}`;
  openSheet(title, content, { foot, tall: true });
}
