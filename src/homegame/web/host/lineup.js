/** Choosing what is played: dealer's choice, one game, or a rotation. */

import { action, plainSetting, select, setting, toggleButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { pillRow, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { patch } from "../base/patch.js";

/** @import { Session } from "../net/session.js" */
/** @import { Catalog, GameChoice, Listing, Rules } from "../net/types.js" */
/** @typedef {{ games: Listing[], presets: { name: string, games: string[] }[] }} Offer */
/** @typedef {Pick<Rules, "lineup" | "games" | "games_change">} Lineup */

const MOST_GAMES = 12;
const WAYS = [
  ["choice", tr("Dealer's choice")],
  ["orbit", tr("Dealer's choice, by the orbit")],
  ["one", tr("One game all night")],
  ["rotation", tr("A rotation")],
];

/**
 * @param {Session} session
 * @returns {Promise<Offer>}
 */
export async function gamesOnOffer(session) {
  /** @type {[Catalog, Offer["presets"]]} */
  const [{ games }, presets] = await Promise.all([session.get("games"), session.get("rotations")]);
  return { games, presets };
}

/**
 * A list of the games by family.
 * @param {Listing[]} games
 * @param {string} chosen With none, the list starts blank.
 * @param {(id: string) => void} change
 */
function gameSelect(games, chosen, change) {
  /** @param {Listing} game */
  const option = ({ id, name }) => h("option", { value: id, selected: id === chosen }, name);
  const families = [...new Set(games.map(({ family }) => family))];
  const groups = families.map((family) =>
    h("optgroup", { label: family }, games.filter((game) => game.family === family).map(option)),
  );
  const blank = !chosen && h("option", { value: "", selected: true }, tr("Choose…"));
  return h("select", { onchange: ({ target }) => change(target.value) }, blank, groups);
}

/**
 * @param {Offer} offer
 * @param {Lineup} start
 * @param {boolean} [dealersChoice] Whether that is among the ways.
 * @returns {{ element: HTMLElement, value: () => Lineup }}
 */
export function lineupForm({ games: listed, presets }, start, dealersChoice = true) {
  let way = start.lineup !== "games" ? start.lineup : start.games.length > 1 ? "rotation" : "one";
  let { games, games_change } = start;
  const element = rowList();

  /** @type {(game: string) => GameChoice} */
  const choice = (game) => ({
    game,
    options: {},
    name: listed.find(({ id }) => id === game)?.name ?? game,
  });
  /** @param {GameChoice[]} chosen */
  function setGames(chosen) {
    games = chosen.filter(({ game }) => game).slice(0, MOST_GAMES);
    draw();
  }

  function rotationRows() {
    const ids = String(games.map(({ game }) => game));
    const pills = presets
      .filter((preset) => preset.games.length > 1)
      .map((preset) =>
        toggleButton(preset.name, String(preset.games) === ids, () =>
          setGames(preset.games.map(choice)),
        ),
      );
    const chosen = games.map(({ name }, at) =>
      plainSetting(
        `${at + 1}. ${name}`,
        "",
        action(tr("Remove"), () => setGames(games.filter((_, other) => other !== at)), {
          "aria-label": tr("Remove {name}", { name }),
        }),
      ),
    );
    const add = gameSelect(listed, "", (id) => setGames([...games, choice(id)]));
    // A list of its own for each length, so that it starts blank again after every pick.
    add.dataset.key = String(games.length);
    const every = { orbit: tr("Each orbit"), hand: tr("Each hand") };
    const changes = select(every, games_change, (value) => {
      games_change = value === "hand" ? "hand" : "orbit";
    });
    return [
      h("div", { class: "setting", "data-key": "presets" }, pillRow(pills)),
      ...chosen,
      setting(tr("Add a game"), "", add),
      setting(tr("The game changes"), "", changes),
    ];
  }

  function draw() {
    const ways = select(WAYS.slice(dealersChoice ? 0 : 2), way, (value) => {
      way = value;
      draw();
    });
    const help = way === "choice" ? "" : tr("Hands follow each other by themselves.");
    const one = gameSelect(listed, games[0]?.game ?? "", (id) => setGames([choice(id)]));
    patch(
      element,
      setting(tr("What is played"), help, ways),
      way === "one" && setting(tr("Game"), "", one),
      way === "rotation" && rotationRows(),
    );
  }
  draw();

  /** @returns {Lineup} */
  function value() {
    if (way === "choice" || way === "orbit") return { lineup: way, games: [], games_change };
    return { lineup: "games", games: way === "one" ? games.slice(0, 1) : games, games_change };
  }
  return { element, value };
}
