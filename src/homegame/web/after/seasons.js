/** Standings, for all time or for a season, and the form that sets a season up. */

import { action, field, formSheet, requiredText, select, wholeNumber } from "../base/controls.js";
import { classes, h } from "../base/dom.js";
import {
  buttonRow,
  column,
  columnHeads,
  dataTable,
  emptyNote,
  smallPrint,
} from "../base/elements.js";
import { showAnswer } from "../base/fetched.js";
import { tr, trn } from "../base/language.js";
import { later } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { confirmSheet } from "../base/sheet.js";
import { joined, signed, tone } from "../base/words.js";
import { exportButton } from "./export.js";
import { openRecord } from "./record.js";
import { seasonChart } from "./season-chart.js";

/** @import { Session } from "../net/session.js" */
/** @typedef {{ id: string, name: string, first: string | null, last: string | null, by: string, nights: string, points: number[], best: number | null, least: number }} Season */
/** @typedef {{ person: string, name: string, rank: number | null, nights: number, free: number | null, cents: Record<string, number>, money: string, points: number }} Standing */
/** @typedef {{ nights: number, rows: Standing[], season: string, seasons: Season[] }} Standings */

const NIGHTS = {
  all: tr("Cash games and tournaments"),
  cash: tr("Cash games"),
  tournaments: tr("Tournaments"),
};
const RANKED_BY = { money: tr("Money"), points: tr("Points") };

/**
 * @param {Session} session
 * @param {Season | undefined} season
 * @param {(id: string) => unknown} show
 */
function openSeasonForm(session, season, show) {
  const year = new Date().getFullYear();
  const name = requiredText(season?.name ?? String(year), 40);
  const first = h("input", { type: "date", value: season ? season.first : `${year}-01-01` });
  const last = h("input", { type: "date", value: season ? season.last : `${year}-12-31` });
  const nights = select(NIGHTS, season?.nights ?? "all");
  const by = select(RANKED_BY, season?.by ?? "money", () => {
    pointsField.hidden = by.value !== "points";
  });
  const points = h("input", {
    value: season?.points.join(" "),
    pattern: "[0-9 ,]*",
    placeholder: "10 7 5 3 1",
  });
  const pointsField = field(
    tr("Points for each place"),
    points,
    tr("If empty: one for playing, and one for each player beaten."),
  );
  pointsField.hidden = by.value !== "points";
  const best = wholeNumber({ value: season?.best, min: 1, max: 1000, placeholder: tr("All") });
  const least = wholeNumber({ value: season?.least || "", min: 0, max: 1000, placeholder: 1 });
  async function remove() {
    const question = tr("Delete {name}?", { name: season?.name });
    if (!(await confirmSheet(question, tr("Its nights are kept."), tr("Delete")))) return;
    await session.send("delete_season", { season: season?.id });
    sheet.close();
    show("all");
  }
  const fields = [
    field(tr("Name"), name),
    field(tr("First day"), first),
    field(tr("Last day"), last, tr("Leave it empty to keep the season open.")),
    field(tr("Nights that count"), nights),
    field(tr("Ranked by"), by),
    pointsField,
    field(tr("Best nights that count"), best, tr("Each player's other nights are dropped.")),
    field(tr("Nights needed for a rank"), least),
    season && action(tr("Delete this season"), remove, { class: "danger" }),
  ];
  const title = season ? tr("Change the season") : tr("New season");
  const sheet = formSheet(title, fields, tr("Save"), async () => {
    await session.send("save_season", {
      ...{ season: season?.id, name: name.value, by: by.value, nights: nights.value },
      ...{ first: first.value || null, last: last.value || null },
      points: (points.value.match(/\d+/g) ?? []).map(Number),
      ...{ best: best.valueAsNumber || null, least: least.valueAsNumber || 0 },
    });
    /** @type {Standings} */
    const { seasons } = await session.get("standings");
    show((season ?? seasons.at(-1))?.id ?? "all");
  });
}

/**
 * @param {Session} session
 * @param {Standing[]} rows
 * @param {Season | undefined} season
 */
export function standingsTable(session, rows, season) {
  // Money and the chips of free nights cannot be added up, so each has its column.
  const byPoints = season?.by === "points";
  const forMoney = rows.some(({ money }) => money);
  const forFree = !byPoints && rows.some(({ free }) => free !== null);
  const heads = [
    tr("Player"),
    tr("Nights"),
    byPoints && tr("Points"),
    forFree && tr("Free chips"),
    forMoney && tr("Money"),
  ];
  const lines = rows.map(({ person, name, rank, nights, free, cents, money, points }) => {
    const record = action(name, () => openRecord(session, person, season), { class: "name" });
    const played = rank ? nights : tr("{n} of {least}", { n: nights, least: season?.least });
    const sums = Object.values(cents);
    const look = classes(tone(sums[0] ?? 0), { unbroken: sums.length < 2 });
    return h(
      "tr",
      { class: person === session.id ? "mine" : null, "data-key": person },
      h("th", { scope: "row" }, h("div", { class: "ranked" }, h("span", {}, rank ?? "–"), record)),
      h("td", { class: "unbroken" }, played),
      byPoints && h("td", {}, points),
      forFree && h("td", { class: tone(free ?? 0) }, free === null ? "–" : signed(free)),
      forMoney && h("td", { class: look }, money.replaceAll("-", "−") || "–"),
    );
  });
  return dataTable("ledger", columnHeads(heads.filter((it) => it !== false)), lines);
}

/** @param {Season} season */
const whatCounts = ({ best, least }) =>
  joined([
    best && trn("Each player's best night counts.", "Each player's best {n} nights count.", best),
    least > 1 &&
      trn("It takes {n} night to be ranked.", "It takes {n} nights to be ranked.", least),
  ]);

/**
 * @param {Session} session
 * @returns {{ element: HTMLElement, load: () => Promise<void> }}
 */
export function standingsPanel(session) {
  const element = column();
  let chosen = "current";
  /** @type {import("./season-chart.js").Reading} */
  let reading = { night: Infinity, chosen: null };

  /**
   * @param {Standings} standings
   * @param {import("./season-chart.js").SeasonChart} chart
   */
  function draw(standings, chart) {
    const { nights, rows, seasons } = standings;
    /** @param {typeof reading} picked */
    const read = (picked) => {
      reading = picked;
      patch(element, draw(standings, chart));
    };
    const season = seasons.find(({ id }) => id === chosen);
    const { host, owner } = session.you;
    const choices = [["all", tr("All time")], ...seasons.map(({ id, name }) => [id, name])];
    const picker = select(choices, chosen, load, { "aria-label": tr("Season") });
    const none = season
      ? tr("No night of this season has ended.")
      : tr("Standings start when the first night ends.");
    const bringHistory = async () =>
      (await later("after/import.js", () => import("./import.js"))).openImport(session, load);
    return [
      seasons.length > 0 && picker,
      nights ? standingsTable(session, rows, season) : emptyNote(none),
      nights > 0 && [
        season && whatCounts(season) && h("p", { class: "small" }, whatCounts(season)),
        smallPrint(
          trn(
            "Over {n} night. Tap a name for their record.",
            "Over {n} nights. Tap a name for their record.",
            nights,
          ),
        ),
        seasonChart(session, chart, reading, read),
        buttonRow(
          action(tr("Standings as CSV"), () => session.download(`seasons/${chosen}/standings.csv`)),
          action(tr("Results as CSV"), () => session.download(`seasons/${chosen}/results.csv`)),
        ),
        exportButton(session, { season: chosen }),
      ],
      h(
        "div",
        { class: "buttons", "data-key": "host" },
        host && action(tr("New season"), () => openSeasonForm(session, undefined, load)),
        host && season && action(tr("Change season"), () => openSeasonForm(session, season, load)),
        (host || owner) && action(tr("Import past nights"), bringHistory),
      ),
    ];
  }

  /** @param {string} season */
  async function fetchBoth(season) {
    const standings = await session.get(`standings?season=${season}`);
    return [standings, await session.get(`seasons/${standings.season}/chart`)];
  }

  /** @returns {Promise<void>} */
  function load(season = chosen) {
    if (season !== chosen) reading = { night: Infinity, chosen: null };
    chosen = season;
    // A season may have been deleted.
    const first = fetchBoth(season);
    const request = season === "all" ? first : first.catch(() => fetchBoth("all"));
    return showAnswer(element, request, ([standings, chart]) => {
      chosen = standings.season;
      return draw(standings, chart);
    });
  }
  return { element, load };
}
