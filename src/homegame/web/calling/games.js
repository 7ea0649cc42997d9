/** The list of games: search, families, recent calls and a surprise. */

import { action, labelled } from "../base/controls.js";
import { h, plural } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { capital } from "../base/words.js";
import { openGame, playersOf } from "./game.js";
import { openHouseMaker } from "./house.js";

/** @import { Session } from "../net/session.js" */
/** @import { Catalog, Listing, Options } from "../net/types.js" */

const HOUSE = "House games";
const RECENT_SHOWN = 3;

/** @param {Listing} game */
function familyOf(game) {
  return game.house ? HOUSE : capital(game.family);
}

/**
 * Text without case, accents or punctuation.
 * @param {string} text
 */
function plain(text) {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase()
    .trim();
}

/**
 * The games that have every word, those with them in the name first.
 * @param {Listing[]} games
 * @param {string} query
 */
function search(games, query) {
  const words = plain(query).split(" ");
  /** @param {string} text */
  const has = (text) => words.every((word) => plain(text).includes(word));
  const named = games.filter(({ name }) => has(name));
  const described = games.filter((game) =>
    has(`${game.name} ${game.id} ${game.summary} ${familyOf(game)}`),
  );
  return [...new Set([...named, ...described])];
}

/** @param {Options} options */
function optionWords(options) {
  const words = Object.entries(options).map(([name, value]) => {
    const label = name.replaceAll("_", " ");
    return value === true
      ? label
      : value === false || value === ""
        ? `no ${label}`
        : `${label} ${value}`;
  });
  return capital(words.join(", "));
}

/**
 * @param {Session} session
 * @param {Listing} game
 * @param {Options} [options]
 */
function gameRow(session, game, options = {}) {
  const tight =
    !game.fits && !optionWords(options) && h("span", { class: "tag" }, `seats ${game.max_players}`);
  const words = labelled([game.name, " ", tight], optionWords(options) || game.summary);
  return action([words, icon("next")], () => openGame(session, game.id, options), {
    class: "row",
    "data-game": game.id,
    "data-key": game.id + JSON.stringify(options),
  });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function section(title, rows) {
  const parts = [h("h3", { class: "heading" }, title), h("div", { class: "rows" }, rows)];
  return rows.length > 0 && h("section", { "data-key": title }, parts);
}

/** @param {Session} session */
export async function openGames(session) {
  /** @type {Catalog} */
  let catalog = await session.get("games");
  let family = "";
  // Fixed while the list is open, so that another dealer's call moves no row.
  const recent = session.night.recent_calls.slice(0, RECENT_SHOWN);
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "search",
    placeholder: "Search games",
    "aria-label": "Search games",
    autocomplete: "off",
    oninput: () => choose(""),
    onkeydown: ({ key }) => key === "Enter" && input.value && list.querySelector("button")?.click(),
    // On a phone the keyboard would cover the list.
    autofocus: matchMedia("(pointer: fine)").matches,
  });
  const pills = h("div", { class: "pills" });
  const list = h("div", { class: "stack" });

  function shown() {
    const games = search(catalog.games, input.value);
    return games.filter((game) => !family || familyOf(game) === family);
  }

  /** @param {string} name */
  function choose(name) {
    family = name;
    if (name) input.value = "";
    draw();
    sheet.body.scrollTop = 0;
  }

  function sections() {
    const games = shown();
    if (input.value.trim()) {
      const rows = games.map((game) => gameRow(session, game));
      return (
        section(plural(games.length, "game"), rows) ||
        h("p", { class: "empty" }, "No game matches. You could make it as a house game.")
      );
    }
    const again = recent.flatMap(({ game, options }) =>
      games.filter(({ id }) => id === game).map((listing) => gameRow(session, listing, options)),
    );
    return [
      !family && section("Recent calls", again),
      ...families().map((name) =>
        section(
          name,
          games.filter((game) => familyOf(game) === name).map((game) => gameRow(session, game)),
        ),
      ),
    ];
  }

  function families() {
    const house = catalog.games.filter((game) => game.house);
    return [...new Set([...house, ...catalog.games].map(familyOf))];
  }

  function draw() {
    patch(
      pills,
      ["", ...families()].map((name) =>
        action(name || "All", () => choose(name), { "aria-pressed": name === family }),
      ),
    );
    patch(list, sections());
  }

  function surprise() {
    const fresh = shown().filter(({ id, fits }) => fits && !recent.some(({ game }) => game === id));
    const games = [fresh, shown(), catalog.games].find((some) => some.length) ?? [];
    return openGame(session, games[Math.floor(Math.random() * games.length)].id);
  }

  const foot = [
    session.id
      ? action([icon("plus"), "House game"], () => openHouseMaker(session, catalog))
      : null,
    action([icon("dice"), "Surprise me"], surprise),
  ];
  const sheet = openSheet(
    session.myDeal ? "Call a game" : "Games",
    [h("div", { class: "finder" }, input, pills), list],
    { tall: true, foot },
  );
  draw();

  async function reload() {
    catalog = await session.get("games").catch(() => catalog);
    draw();
  }
  const offered = () => [playersOf(session).length, session.night.house_games];
  session.onChangeOf(offered, reload, sheet.signal);
  session.onChangeOf(
    () => session.myDeal,
    () => session.myDeal || sheet.close(),
    sheet.signal,
  );
}
