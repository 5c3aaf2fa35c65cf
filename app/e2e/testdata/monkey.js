/**
 * Acts at random on whatever the page shows, often faster than the page can draw. This script needs settled.js.
 * @param {number} seed
 * @param {number} actions
 * @param {string[]} links the fragments that it may follow
 * @returns {Promise<{positions: string[], screens: string[]}>} every position that a live board showed, and every title
 */
async function monkey(seed, actions, links) {
  /** @type {(below: number) => number} */
  const roll = (below) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % below;
  /** @type {(milliseconds: number) => Promise<void>} */
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)];
  /** @type {(...choices: HTMLElement[][]) => HTMLElement | undefined} */
  const any = (...choices) => choices.filter((list) => list.length).map((list) => list[roll(list.length)])[0];

  /** @type {(type: string, on: Element, at?: DOMRect) => void} */
  const point = (type, on, { x, y, width, height } = new DOMRect()) => {
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    on.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, pointerId: 1, buttons: 1, ...place }));
  };
  /** @type {(element?: HTMLElement) => void} */
  const tap = (element) => {
    if (element) {
      point("pointerdown", element);
      point("pointerup", element);
      element.click();
    }
  };
  const drag = async () => {
    const from = any(all(".movable"), all(".square"));
    if (from) {
      point("pointerdown", from);
      await scheduler.yield();
      const to = any(roll(3) ? all("[data-target]") : [], all(".square"), [from]).getBoundingClientRect();
      point("pointermove", from, to);
      point(roll(8) ? "pointerup" : "pointercancel", from, to);
    }
  };
  const back = async () => {
    await pause(20);
    history.back();
  };
  // These hand over to the browser, which a script cannot answer. In another language they would have other names.
  const outward = /Language|Export|backup|Choose PDN|Share|Copy|Install|Print|Save the|Save as/;
  const controls = () =>
    all("button:enabled:not(.square), [type=radio], [type=checkbox]").filter((c) => !outward.test(c.textContent));
  /** @type {(name: RegExp) => HTMLElement[]} */
  const named = (name) => controls().filter((control) => name.test(control.textContent));
  const screens = [...Array(12).fill(""), ...links];

  /** @type {[number, () => unknown][]} how often in two hundred, and what */
  const repertoire = [
    [114, () => tap(any(all("[data-target]"), all(".movable"), all(".square"), roll(4) ? [] : controls()))],
    [40, () => tap(any(all(".square")))],
    [16, drag],
    [10, () => tap(any(named(/Undo|Take/)))],
    [3, back],
    [2, () => pause(20).then(() => (location.hash = screens[roll(screens.length)]))],
    [15, () => tap(any(controls()))],
  ];
  const deck = repertoire.flatMap(([share, action]) => Array(share).fill(action));

  const positions = new Set();
  const titles = new Set();
  const watcher = new MutationObserver(() => {
    const { fen, line } = document.querySelector("[data-fen], [data-line]")?.dataset ?? {};
    positions.add(fen ?? line);
    titles.add(document.querySelector("dialog h2, h1").textContent);
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-fen", "data-line"] });
  for (let action = 0; action < actions && !document.querySelector(".load-failure"); action++) {
    await deck[roll(deck.length)]();
    await (roll(8) ? scheduler.yield() : pause(9));
  }
  // The last Back, or the last game tapped in the library, may still change the screen. A Back with nowhere to go never ends.
  await Promise.race([settled(), pause(2000)]);
  watcher.disconnect();
  return { positions: [...positions].filter(Boolean), screens: [...titles] };
}
