/** The sheet of games at a table: favorites, recent calls, the whole list and a surprise. */

import { action, labelled } from "../base/controls.js";
import { h } from "../base/dom.js";
import { rowSection } from "../base/elements.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { openSheet } from "../base/sheet.js";
import { openGame, saidActions } from "./game.js";
import { gameRow, Picker } from "./picker.js";
import { callQuery } from "./said.js";

/** @import { GameList, ListedGame } from "../messages.js" */
/** @import { Session } from "../net/session.js" */

const RECENT_SHOWN = 3;

/** @type {(session: Session, game: [id: string, name: string]) => HTMLElement} */
function deletedRow(session, [game, name]) {
  const undo = action(tr("Undo"), () => session.send("restore_game", { game }), {
    "aria-label": tr("Undo deleting {name}", { name }),
  });
  return h("div", { class: "setting", "data-key": game }, labelled(name, tr("Deleted")), undo);
}

/** @param {Session} session */
export async function openGames(session) {
  // Fixed while the list is open, so that another dealer's call moves no row.
  const recent = session.night.recent_calls.slice(0, RECENT_SHOWN);
  /** @type {GameList} */
  let catalog = await session.get("games");
  const deletedBefore = catalog.deleted.map(([id]) => id);
  /** @param {boolean} before */
  const deleted = (before) =>
    catalog.deleted
      .filter(([id]) => session.id && deletedBefore.includes(id) === before)
      .map((game) => deletedRow(session, game));

  /** @param {ListedGame[]} games */
  function above(games) {
    const again = recent.flatMap(({ game: id, name, options, options_in_words }) => {
      const listed = catalog.games.find((game) => game.id === id);
      const gone = catalog.deleted.some(([other]) => other === id);
      if (gone || (listed ? !games.includes(listed) : games.length < catalog.games.length))
        return [];
      const game = listed ?? { id, name, summary: tr("Called once, and not saved."), fits: true };
      return gameRow(game, () => openGame(session, id, options), options_in_words);
    });
    const favorites = games
      .filter((game) => game.favorite)
      .map((game) => gameRow(game, () => openGame(session, game.id)));
    return [rowSection(tr("Recent calls"), again), rowSection(tr("Favorites"), favorites)];
  }

  const picker = new Picker(catalog, ({ id }) => openGame(session, id), {
    notices: () => rowSection(tr("Just deleted"), deleted(false)),
    above,
    below: () => rowSection(tr("Deleted lately"), deleted(true)),
    foot: () => [
      session.id ? action([icon("plus"), tr("Make a game")], make) : null,
      action([icon("dice"), tr("Surprise me")], surprise),
    ],
    calling: {
      ask: (words) => session.get(`call?${callQuery(words)}`),
      buttons: (game, ready) => saidActions(session, game, ready, () => sheet.close()),
    },
  });

  function surprise() {
    const { shown } = picker;
    const fresh = shown.filter(({ id, fits }) => fits && !recent.some(({ game }) => game === id));
    const games = [fresh, shown, catalog.games].find((some) => some.length) ?? [];
    return openGame(session, games[Math.floor(Math.random() * games.length)].id);
  }

  async function make() {
    const { openStart } = await later("maker/start.js", () => import("../maker/start.js"));
    return openStart(session, catalog, (id) => openGame(session, id));
  }
  const sheet = openSheet(session.myDeal ? tr("Call a game") : tr("Games"), picker.parts, {
    tall: true,
    foot: picker.foot,
  });

  async function reload() {
    picker.catalog = catalog = await session.get("games").catch(() => catalog);
    picker.draw();
    await picker.listener?.refresh();
  }
  const { signal } = sheet;
  const offered = () => [
    session.players.length,
    session.night.house_games,
    session.night.favorites,
    session.night.rules,
  ];
  session.onChangeOf(offered, reload, signal);
  session.onChangeOf(
    () => session.myDeal,
    () => session.myDeal || sheet.close(),
    signal,
  );
  // A call that is made during a hand leaves the next deal the caller's.
  session.onChangeOf(
    () => session.night.next.game,
    () => session.myDeal && sheet.close(),
    signal,
  );
}
