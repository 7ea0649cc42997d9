/** What a player may ask for around a hand: a straddle, a look at the cards, a held deal. */

import { action, setting, toggle, toggleButton } from "../base/controls.js";
import { buttonRow, emptyNote, problemNote, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { openSheet } from "../base/sheet.js";
import { moneyOrChips } from "../base/words.js";
import { printed } from "../table/card.js";
import { openGames } from "./sheets.js";

/** @import { SeenPreferences } from "../messages.js" */
/** @import { Session } from "../net/session.js" */

/**
 * The one thing that the viewer can do about the next hand while this one is in play.
 * @param {Session} session
 */
export function nextHandButton(session) {
  const { night, you } = session;
  if (session.id && night.next.straddler === session.id) {
    const on = Boolean(you.prefers?.straddle);
    const size = 2 * (night.call?.blinds[1] ?? 0);
    const label = tr("Straddle {amount}", { amount: moneyOrChips(size, night.in_force) });
    const straddle = () => session.send("prefer", { straddle: !on });
    return toggleButton(label, on, straddle, { title: tr("For the next hand") });
  }
  if (session.dealsNow || !session.myDeal) return null;
  const called = Boolean(night.next.game);
  return toggleButton(called ? tr("Next: called") : tr("Call next"), called, () =>
    openGames(session),
  );
}

/** @param {Session} session */
export function openShowOne(session) {
  const { hand, view } = session.state;
  const cards = view?.seats[view.seat ?? 0].cards ?? [];
  const buttons = cards.map(({ card, face }, at) => {
    const label = card ? printed(card) : tr("Card {n}", { n: at + 1 });
    const show = () => session.send("show", { hand: hand?.key, card: at }).then(sheet.close);
    return face !== "up" && action(label, show);
  });
  const all = () => session.send("show", { hand: hand?.key }).then(sheet.close);
  const sheet = openSheet(tr("Show"), buttonRow(buttons, action(tr("All"), all)));
  session.onChangeOf(() => session.state.hand?.key, sheet.close, sheet.signal);
}

/** @param {Session} session */
export function openPreferences(session) {
  const list = rowList();
  const problem = problemNote();
  const sheet = openSheet(tr("How I play"), [list, problem]);
  /** @type {(name: keyof SeenPreferences, label: string, help: string) => HTMLElement} */
  const wish = (name, label, help) => {
    const on = Boolean(session.you.prefers?.[name]);
    const input = toggle(on, (checked) =>
      session.send("prefer", { [name]: checked }).catch((error) => {
        problem.textContent = error.message;
        for (const box of list.querySelectorAll("input")) box.checked = box.defaultChecked;
      }),
    );
    input.dataset.key = String(on);
    return setting(label, help, input);
  };
  function render() {
    const { lineup, buy_in, straddles } = session.night.in_force;
    const atWill = !session.screens?.dealsEveryone;
    const wishes = [
      lineup !== "choice" &&
        !session.night.format.real_chips &&
        wish("always_show", tr("Show my losing hands"), tr("Otherwise they are mucked.")),
      atWill &&
        wish(
          "top_up",
          tr("Top up"),
          tr("Back to {amount} before each hand, within the maximum buy-in.", {
            amount: moneyOrChips(buy_in, session.night.in_force),
          }),
        ),
      atWill && wish("out_at_big_blind", tr("Sit out at my next big blind"), ""),
      straddles &&
        wish("straddle", tr("Straddle the next hand"), tr("If you are after its big blind.")),
    ];
    const none = emptyNote(tr("Tonight there is nothing to choose."));
    return wishes.some(Boolean) ? wishes : none;
  }
  session.draw(list, render, sheet.signal);
}
