/** Adding a part to a game: by saying it, or from the blocks, grouped by what a dealer wants. */

import { formOf, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { column, folded, rowList, section } from "../base/elements.js";
import { tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { complaint } from "../base/refusal.js";
import { openSheet } from "../base/sheet.js";
import { queriesOf } from "../calling/said.js";
import { post } from "../net/api.js";
import { openPart } from "./settings.js";

/** @import { Addition, Said } from "../messages.js" */
/** @import { Section, Workbench } from "./workbench.js" */

/** @type {Record<Section, Section[]>} A dealer thinks of a split pot as a rule. */
const OFFERED = { steps: ["steps"], rules: ["rules", "shares"], shares: ["shares"] };

/**
 * A field whose words change the game, once all of them are understood.
 * @param {Workbench} bench
 * @param {string} example
 * @param {() => void} done
 */
function sayingForm(bench, example, done) {
  const input = h("input", {
    "aria-label": tr("Say it"),
    placeholder: tr("Say it"),
    required: true,
    autocomplete: "off",
    enterkeyhint: "done",
  });
  const asked = h("div", { role: "alert" });

  /** @type {(words: string) => Promise<unknown>} */
  async function say(words) {
    input.value = words;
    const text = await bench.settled();
    const empty = bench.draft.steps.length === 0;
    if (bench.problem && !empty) return patch(asked, h("p", { class: "bad" }, bench.problem));
    /** @type {Said} */
    const said = await post("/api/maker/say", { words, text: empty ? "" : text });
    if (said.queries.length || !said.game) return patch(asked, queriesOf(said, say));
    bench.replace(await post("/api/maker/draft", { text: said.game.file }));
    done();
  }

  function submit() {
    say(input.value).catch((error) => patch(asked, h("p", { class: "bad" }, complaint(error))));
  }
  const button = h("button", { class: "primary", type: "submit" }, tr("Add"));
  return [
    formOf({ class: "say-part" }, submit, input, button),
    h("code", { class: "muted small", lang: "en" }, example),
    asked,
  ];
}

/** @type {(bench: Workbench, kind: Section, title: string) => void} */
export function chooseAddition(bench, kind, title) {
  /** @param {Addition} addition */
  async function add(addition) {
    const at = bench.add(addition);
    await bench.settled();
    if (bench.blockAt(addition.section, at)?.fields.length) openPart(bench, addition.section, at);
    sheet.close();
  }
  /** @param {Addition[]} additions */
  const rows = (additions) =>
    rowList(
      additions.map((it) => row(it.label, it.help, () => add(it), { "data-block": it.block })),
    );
  const groups = bench.palette.groups.map(({ label, additions }) => {
    const offered = additions.filter((it) => OFFERED[kind].includes(it.section));
    const [common, rare] = [offered.filter((it) => it.common), offered.filter((it) => !it.common)];
    const more = rare.length > 0 && folded(common.length ? tr("More") : label, rows(rare));
    return common.length ? section(label, rows(common), more) : more;
  });
  // Calls are understood in English alone, so their examples are not translated.
  const example = kind === "steps" ? "draw up to three at the end" : "low spade splits";
  const saying = sayingForm(bench, example, () => sheet.close());
  const sheet = openSheet(title, column(saying, groups), { tall: true });
}
