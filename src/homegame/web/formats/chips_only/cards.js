/** At a showdown with real cards: tap them in, and have the referee pay the pots. */

import { mainAction } from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { column } from "../../base/elements.js";
import { tr } from "../../base/language.js";
import { loadStyles } from "../../base/loading.js";
import { patch } from "../../base/patch.js";
import { complaint } from "../../base/refusal.js";
import { openSheet } from "../../base/sheet.js";
import { post } from "../../net/api.js";
import { disputeFrom, emptyHand, rowsOf } from "../../referee/dispute.js";
import { deckFor, handsOf } from "../../referee/hands.js";
import { verdict } from "../../referee/ruling.js";

/** @import { Ruling } from "../../messages.js" */
/** @import { Session } from "../../net/session.js" */

/** @param {Session} session */
export async function openCards(session) {
  const { hand, view } = session.state;
  const [dispute] = await Promise.all([
    session.get("showdown").then(disputeFrom),
    loadStyles(new URL("../../referee/referee.css", import.meta.url)),
  ]);
  const stillIn = view?.seats.filter(({ status }) => status === "in" || status === "all-in") ?? [];
  dispute.hands = stillIn.map(({ name }) => ({ ...emptyHand(), name }));
  /** @type {Ruling} */
  let ruling = await post("/api/referee", dispute);
  let [active, problem, asked] = ["down 0", "", 0];
  const [body, foot] = [h("div", { class: "stack showdown-cards" }), column()];

  /** @param {() => unknown} change */
  async function edit(change) {
    change();
    const turn = ++asked;
    draw();
    /** @type {Ruling | string} */
    const answer = await post("/api/referee", dispute).catch(complaint);
    if (turn !== asked) return;
    if (typeof answer === "string") problem = answer;
    else [ruling, problem] = [answer, ""];
    draw();
  }

  /** @param {string} key */
  function fill(key) {
    active = key;
    draw();
  }

  function draw() {
    const { form } = ruling;
    const rows = rowsOf(dispute, form);
    const row = rows.find(({ key }) => key === active) ?? rows[0];
    const desk = { dispute, form, rows, active, fill, edit };
    const pay = () =>
      session.send("award_by_cards", { hand: hand?.key, cards: { ...dispute, file: "" } });
    const disabled = !ruling.view || ruling.unfinished || Boolean(problem);
    const known = { chips: false, mayFold: false, unfinished: ruling.unfinished };
    patch(body, handsOf({ ...desk, ...known }));
    patch(
      foot,
      h(
        "div",
        { class: "deck-head" },
        h("p", { role: "status" }, problem || verdict(ruling)),
        mainAction(tr("Pay the pots"), pay, { disabled }),
      ),
      deckFor(desk, row, (next) => {
        active = next;
      }),
    );
    body.querySelector(`[data-row="${active}"]`)?.scrollIntoView({ block: "nearest" });
  }

  const sheet = openSheet(tr("The cards"), body, { tall: true, foot });
  session.onChangeOf(() => session.night.phase, sheet.close, sheet.signal);
  draw();
}
