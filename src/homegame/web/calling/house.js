/** Making a house game from a base game and twists. */

import { field, formSheet, select, setting, tabs, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { openGame } from "./game.js";
import { Draft } from "./preview.js";

/** @import { Session } from "../net/session.js" */
/** @import { Catalog } from "../net/types.js" */

/**
 * @param {Session} session
 * @param {Catalog} catalog
 */
export function openHouseMaker(session, catalog) {
  const bases = catalog.games.filter(({ house }) => !house);
  const draft = new Draft(session, bases[0].id, {}, () => {
    sheet.problem.textContent = draft.problem;
  });
  const name = h("input", {
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "words",
  });
  const base = select(
    bases.map(({ id, name }) => [id, name]),
    draft.game,
    (game) => {
      Object.assign(draft, { game, options: {} }).refresh();
    },
  );
  const twists = catalog.twists.map(({ id, label, help }) =>
    setting(
      label,
      help,
      toggle(false, (on) => {
        draft.twists = on ? [...draft.twists, id] : draft.twists.filter((twist) => twist !== id);
        draft.refresh();
      }),
    ),
  );

  async function keep() {
    const { game, twists, options } = draft;
    const before = session.night.house_games.map(({ id }) => id);
    await session.send("save_game", { name: name.value, base: game, twists, options });
    const kept = session.night.house_games.find(
      ({ id, by, name: title }) =>
        by === session.id && (!before.includes(id) || title === name.value.trim()),
    );
    if (kept) await openGame(session, kept.id);
  }

  const sheet = formSheet(
    "Make a house game",
    [
      field("Name", name),
      field("Start from", base),
      ...tabs({
        Twists: h("div", { class: "rows" }, twists),
        Options: draft.form,
        "How it plays": draft.rules,
      }),
    ],
    "Keep it for the group",
    keep,
    { tall: true },
  );
  draft.refresh();
}
