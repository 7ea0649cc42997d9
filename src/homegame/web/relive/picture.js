/** A part of the page as a PNG. The browser draws it, so a picture is just what a screen shows. */

import { action } from "../base/controls.js";
import { h } from "../base/dom.js";
import { loadingNote, problemNote } from "../base/elements.js";
import { tr } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { complaint, Refusal } from "../base/refusal.js";
import { saveText } from "../net/api.js";

await loadStyles(new URL("relive.css", import.meta.url));

/** A picture's width, in pixels. */
const WIDTH = 1440;
/** Lines may break elsewhere in the picture than on the page, so it is drawn taller and then cut. */
const SPARE_HEIGHT = 1.25;

/** @type {(sheet: CSSStyleSheet | null) => string[]} */
const rulesOf = (sheet) =>
  [...(sheet?.cssRules ?? [])].flatMap((rule) =>
    rule instanceof CSSImportRule ? rulesOf(rule.styleSheet) : rule.cssText,
  );

/**
 * An SVG may hold HTML, but fetches nothing, so the page's styles go in with it.
 * @param {HTMLElement} poster
 */
function asSvg(poster) {
  const scale = WIDTH / poster.offsetWidth;
  const height = Math.ceil(poster.offsetHeight * scale * SPARE_HEIGHT);
  const writer = new XMLSerializer();
  const rules = [...document.styleSheets].flatMap(rulesOf);
  // Under a transform, WebKit would put every shadow in the wrong place.
  rules.push(`.poster { zoom: ${scale} }`);
  rules.push("* { animation: none !important }");
  // WebKit does not zoom a rem.
  const text = rules.join("\n").replace(/([\d.]+)rem\b/g, (_, size) => `${size * 16}px`);
  const styles = writer.serializeToString(new Text(text));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}"><style>${styles}</style><foreignObject width="100%" height="100%">${writer.serializeToString(poster)}</foreignObject></svg>`;
}

/**
 * A canvas with the image down to its last row that is filled.
 * @param {HTMLImageElement} image
 */
function trimmed(image) {
  const canvas = h("canvas", { width: WIDTH, height: image.height });
  const pen = canvas.getContext("2d");
  pen?.drawImage(image, 0, 0);
  const column = pen?.getImageData(WIDTH / 2, 0, 1, image.height).data;
  const last = column?.findLastIndex((value, at) => at % 4 === 3 && value === 255) ?? -1;
  canvas.height = (last + 1) / 4;
  pen?.drawImage(image, 0, 0);
  return canvas;
}

/**
 * @param {import("../base/dom.js").Child} content
 * @param {() => void} [draw] Called once the content is laid out, for what has to measure itself.
 * @returns {Promise<Blob>}
 */
export async function pictureOf(content, draw) {
  const poster = h("div", { class: "poster" }, content, h("footer", {}, "homegame"));
  const stage = h("div", { class: "backstage", inert: true }, poster);
  const image = new Image();
  document.body.append(stage);
  try {
    draw?.();
    image.src = `data:image/svg+xml,${encodeURIComponent(asSvg(poster))}`;
  } finally {
    stage.remove();
  }
  await image.decode();
  /** @type {Blob | null} */
  const png = await new Promise((done) => trimmed(image).toBlob(done));
  if (!png) throw new Refusal("refused", tr("This browser could not draw the picture."));
  return png;
}

/** A picture with the button that takes it away. Over plain HTTP there is only saving it. */
export class Preview {
  element = h("div", { class: "preview" });
  /** @type {Promise<File> | null} */
  #latest = null;
  #address = "";

  /** @type {(name: string, description: string, picture: Promise<Blob>) => Promise<void>} */
  async show(name, description, picture) {
    const file = picture.then((png) => new File([png], `${name}.png`, { type: png.type }));
    this.#latest = file;
    this.element.replaceChildren(loadingNote());
    const made = await file.catch((error) => complaint(error));
    if (file !== this.#latest) return;
    URL.revokeObjectURL(this.#address);
    this.#address = made instanceof File ? URL.createObjectURL(made) : "";
    this.element.replaceChildren(
      made instanceof File ? h("img", { src: this.#address, alt: description }) : problemNote(made),
    );
  }

  buttons() {
    const save = async () => {
      const file = await this.#latest;
      if (file) saveText(file.name, file);
    };
    const share = async () => {
      const file = await this.#latest;
      if (file) await navigator.share({ files: [file] }).catch(() => {});
    };
    const sample = new File([], "picture.png", { type: "image/png" });
    return [
      navigator.canShare?.({ files: [sample] }) && action(tr("Share…"), share),
      action(tr("Save picture"), save),
    ];
  }
}
