/** The sheet behind a seat: how that person's night is going, and for the viewer their own look. */

import { action, setting, toggle } from "../base/controls.js";
import { h, svg } from "../base/dom.js";
import { figure, rowList } from "../base/elements.js";
import { faceOf } from "../base/faces.js";
import { tr, trc } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { liveSheet } from "../base/sheet.js";
import { signed, tone } from "../base/words.js";
import { isMuted, setMuted } from "./voices.js";

/** @import { Session } from "../net/session.js" */
/** @import { Chart } from "../net/types.js" */
/** @import { Units } from "../table/units.js" */

await loadStyles(new URL("person.css", import.meta.url));

const COLORS = {
  coral: trc("color", "Coral"),
  orange: trc("color", "Orange"),
  amber: trc("color", "Yellow"),
  lime: trc("color", "Lime"),
  mint: trc("color", "Mint"),
  teal: trc("color", "Teal"),
  sky: trc("color", "Sky blue"),
  blue: trc("color", "Blue"),
  violet: trc("color", "Violet"),
  pink: trc("color", "Pink"),
  silver: trc("color", "Silver"),
};
const ANIMALS = {
  fox: tr("Fox"),
  owl: tr("Owl"),
  bear: tr("Bear"),
  cat: tr("Cat"),
  frog: tr("Frog"),
  rabbit: trc("the animal", "Rabbit"),
  pig: tr("Pig"),
  panda: tr("Panda"),
  dog: tr("Dog"),
  penguin: tr("Penguin"),
  lion: tr("Lion"),
  fish: tr("Fish"),
};

/** @param {number[]} nets Up or down after each hand, from 0 before the first. */
function curve(nets) {
  const [least, most] = [Math.min(...nets), Math.max(...nets)];
  /** @param {number} net */
  const height = (net) => 38 - (36 * (net - least)) / (most - least || 1);
  const points = nets.map((net, at) => `${(200 * at) / (nets.length - 1)},${height(net)}`);
  return svg(
    "svg",
    { class: "curve", viewBox: "0 0 200 40", preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { d: `M0 ${height(0)}h200` }),
    svg("polyline", { points: points.join(" ") }),
  );
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {Units} units
 * @param {Chart | undefined} chart
 */
function theirNight(session, id, { written }, chart) {
  const { bought, stack } = session.night.people[id];
  const found = chart?.series.find(({ person }) => person === id)?.net ?? [];
  const nets = [0, ...found.filter((net) => net !== null)];
  const best = Math.max(0, ...nets.slice(1).map((net, at) => net - nets[at]));

  // Only in a cash game is a stack set against what was bought.
  const cash = !session.screens?.dealsEveryone;
  return [
    h(
      "dl",
      {},
      cash && figure(tr("Tonight"), signed(stack - bought, written), tone(stack - bought)),
      figure(tr("Chips"), written(stack)),
      cash && figure(tr("Bought"), written(bought)),
      figure(tr("Biggest gain"), best ? signed(best, written) : "–"),
    ),
    nets.some(Boolean) && curve(nets),
  ];
}

/** @param {Session} session */
function lookPicker(session) {
  const { color, face } = session.night.people[session.id];
  /** @type {(look: { color: string, face: string }, name: string, picture: Element) => HTMLElement} */
  const choice = (look, name, picture) =>
    action(picture, () => session.send("choose_look", look), {
      "data-key": name,
      "aria-label": name,
      "aria-pressed": look.color === color && look.face === face,
    });
  const faces = Object.entries(ANIMALS).map(([animal, name]) =>
    choice({ color, face: animal }, name, faceOf({ color, face: animal })),
  );
  const colors = Object.entries(COLORS).map(([hue, name]) =>
    choice({ color: hue, face }, name, h("i", { class: "face", "data-color": hue })),
  );
  return [
    h("div", { class: "looks", role: "group", "aria-label": tr("Your face") }, faces),
    h("div", { class: "looks colors", role: "group", "aria-label": tr("Your color") }, colors),
  ];
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {() => Units | null} unitsNow Null where the chips are real.
 */
export function openPerson(session, id, unitsNow) {
  /** @type {Chart | undefined} */
  let chart;
  function render() {
    const [person, units] = [session.night.people[id], unitsNow()];
    if (!person) return null;
    const mute = toggle(isMuted(session, id), (on) => setMuted(session, id, on));
    const help = tr("Their chat and reactions no longer show at their seat, on this device.");
    return [
      h(
        "div",
        { class: "their-night", "data-color": person.color },
        faceOf(person),
        units && theirNight(session, id, units, chart),
      ),
      id === session.id
        ? lookPicker(session)
        : !person.bot && rowList(setting(tr("Mute"), help, mute)),
    ];
  }
  const sheet = liveSheet(session, session.nameOf(id), render);
  async function loadChart() {
    chart = await session.get(`chart?night=${session.night.number}`).catch(() => chart);
    session.redraw();
  }
  session.watchFor(() => session.night.hands, loadChart, sheet.signal);
}
