// What lies round the keys: the bar with the pages, the notice, and the screen itself.

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * @param {string} [text] None takes it away.
 * @param {{ label: string, apply: () => void }} [remedy]
 */
export function say(text, remedy) {
  find("#notice", HTMLElement).hidden = !text;
  find("#deck", HTMLElement).classList.toggle("dimmed", Boolean(text));
  const words = find("#notice p", HTMLElement);
  // A screen reader repeats whatever is set.
  if (words.textContent !== (text ?? "")) words.textContent = text ?? "";
  Object.assign(find("#notice button", HTMLButtonElement), { hidden: !remedy, textContent: remedy?.label, onclick: remedy?.apply });
}

export class Bar {
  /** @type {Page | undefined} */
  page;

  /**
   * @param {Texts} texts
   * @param {Send} send
   */
  constructor(texts, send) {
    this.send = send;
    for (const control of document.querySelectorAll("nav > *")) control.setAttribute("aria-label", texts[control.id]);
    for (const list of document.querySelectorAll("select")) list.onchange = () => send({ type: "turn", page: list.value });
    find("#previous", HTMLElement).onclick = () => this.turnBy(-1);
    find("#next", HTMLElement).onclick = () => this.turnBy(1);
    const fullScreen = find("#fullScreen", HTMLElement);
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.onclick = () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen({ navigationUI: "hide" });
  }

  /** @param {number} step */
  turnBy(step) {
    const pages = this.page?.pages ?? [];
    const wanted = pages[((this.page?.pageIndex ?? 0) + step + pages.length) % pages.length];
    if (wanted) this.send({ type: "turn", page: wanted.id });
  }

  /** @param {Page | undefined} page */
  show(page) {
    this.page = page;
    const { pages = [], profiles = [], pageIndex = 0, profileIndex = 0 } = page ?? {};
    for (const [id, destinations, index, fewest] of /** @type {const} */ ([
      ["#page", pages, pageIndex, 1],
      ["#profile", profiles, profileIndex, 2],
    ])) {
      const list = find(id, HTMLSelectElement);
      list.replaceChildren(...destinations.map((each) => new Option(each.name, each.id)));
      list.selectedIndex = index;
      list.hidden = destinations.length < fewest;
    }
    for (const id of ["#previous", "#next"]) find(id, HTMLElement).hidden = pages.length < 2;
  }
}

/** The browser lets go of the lock whenever the page is hidden, and Safari grants it only on a touch. */
export function keepScreenAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  async function hold() {
    if (document.hidden || (await lock)?.released === false) return;
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, hold);
  hold();
}
