// The keys on the screen. The host draws and places them; this only shows its pictures.

/** @typedef {{ holder: HTMLElement, canvas: HTMLCanvasElement, range?: HTMLInputElement, key: Key }} Shown */

export class Keys {
  /** @type {Map<string, Shown>} */
  shown = new Map();

  /**
   * @param {HTMLElement} deck
   * @param {Texts} texts
   * @param {Send} send
   */
  constructor(deck, texts, send) {
    this.deck = deck;
    this.texts = texts;
    this.send = send;
  }

  /** @param {EventTarget | null} target */
  at(target) {
    return target instanceof HTMLElement ? this.shown.get(target.dataset.key ?? "") : undefined;
  }

  clear() {
    this.shown.clear();
    this.deck.replaceChildren();
  }

  /**
   * @param {Update} update
   * @param {Page} page
   */
  show(update, page) {
    for (const key of update.keys) this.paint(this.elementsFor(key), key.picture);
    for (const [id, { holder }] of update.page ? this.shown : []) {
      if (page.keyIds.includes(id)) continue;
      holder.remove();
      this.shown.delete(id);
    }
    for (const id of update.page ? page.keyIds : update.keys.map((key) => key.id)) this.place(id, page);
  }

  /** @param {Key} key */
  elementsFor(key) {
    const known = this.shown.get(key.id);
    if (known && !known.range === !key.slider) return Object.assign(known, { key });
    known?.holder.remove();

    const holder = document.createElement(key.slider ? "div" : "button");
    holder.className = "key";
    holder.dataset.key = key.id;
    /** @type {Shown} */
    const shown = { holder, canvas: holder.appendChild(document.createElement("canvas")), key };
    shown.canvas.setAttribute("aria-hidden", "true");
    if (key.slider) {
      const range = (shown.range = holder.appendChild(document.createElement("input")));
      range.type = "range";
      range.oninput = () => this.send({ type: "set", key: key.id, value: range.valueAsNumber });
    }
    this.shown.set(key.id, shown);
    return shown;
  }

  /**
   * @param {Shown} shown
   * @param {ImageData | ImageBitmap} picture
   */
  paint({ holder, canvas, range, key }, picture) {
    canvas.width = picture.width;
    canvas.height = picture.height;
    const context = canvas.getContext("2d");
    if (picture instanceof ImageData) {
      context?.putImageData(picture, 0, 0);
    } else {
      context?.drawImage(picture, 0, 0);
      picture.close();
    }
    (range ?? holder).setAttribute("aria-label", key.state ? `${key.label}, ${this.texts[key.state]}` : key.label);
    if (range && key.slider) {
      const { min, max, step, value } = key.slider;
      Object.assign(range, { min, max, step: step || (max - min) / 100, value });
    }
  }

  /**
   * @param {string} id
   * @param {Page} page
   */
  place(id, page) {
    const shown = this.shown.get(id);
    if (!shown) return;
    const [x, y, width, height] = shown.key.area;
    const across = 100 / page.width;
    const down = 100 / page.height;
    Object.assign(shown.holder.style, { left: `${x * across}%`, top: `${y * down}%`, width: `${width * across}%`, height: `${height * down}%` });
    // Moving an element takes the keyboard from it, so one that is in its place stays.
    const neighbour = this.deck.children[page.keyIds.indexOf(id)] ?? null;
    if (neighbour !== shown.holder) this.deck.insertBefore(shown.holder, neighbour);
  }
}
