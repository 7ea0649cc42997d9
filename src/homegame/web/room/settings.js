import { toast } from "../base/announce.js";
import { select, setting, switchSetting, toggle } from "../base/controls.js";
import { rowList, smallPrint } from "../base/elements.js";
import { tr } from "../base/language.js";
import { languageChoice } from "../base/language-choice.js";
import { askToNotify, canNotify } from "../base/notify.js";
import { prefs, setPref } from "../base/prefs.js";
import { openSheet } from "../base/sheet.js";

/** @type {[Exclude<keyof typeof prefs, "amounts">, string, string][]} */
const SETTINGS = [
  ["sound", tr("Sound"), tr("Cards, chips, your turn, and the all-in beep.")],
  [
    "chatToasts",
    tr("Chat and reactions"),
    tr("They show at the seats. Tap a seat to mute one person."),
  ],
  ["cardsOnly", tr("Only my cards"), tr("Large, for when a TV shows the table.")],
  ["vibration", tr("Vibration"), tr("On your turn, on phones that can.")],
  ["titleFlash", tr("Turn in the tab's title"), tr("For when you are in another tab.")],
  ["stayAwake", tr("Keep the screen on"), tr("So that the phone does not lock during a hand.")],
  ["holdToPeek", tr("Hold to peek"), tr("Your cards stay covered until you touch them.")],
  ["fourColor", tr("Four-color deck"), tr("Blue diamonds and green clubs.")],
  ["reducedMotion", tr("Reduced motion"), tr("Cards and chips appear without flying.")],
];

function notifySwitch() {
  const input = toggle(prefs.notify, async (on) => {
    input.checked = on && (await askToNotify().catch(() => false));
    setPref("notify", input.checked);
    if (on && !input.checked)
      toast(tr("This browser does not allow notifications from this page."));
  });
  return setting(tr("Notify me of my turn"), tr("While the table is open in another tab."), input);
}

function amountsChoice() {
  const ways = { money: tr("Money"), chips: tr("Chips"), blinds: tr("Big blinds") };
  const choice = select(ways, prefs.amounts, (way) => setPref("amounts", way));
  return setting(tr("Amounts in"), tr("Or chips, if the game has none."), choice);
}

export function openSettings() {
  const switches = SETTINGS.map(([name, label, help]) =>
    switchSetting(label, help, prefs[name], (on) => setPref(name, on)),
  );
  openSheet(tr("Settings"), [
    rowList(languageChoice(), amountsChoice(), switches, canNotify && notifySwitch()),
    smallPrint(tr("These are for this device only.")),
  ]);
}
