/**
 * Finds each control of a screen in turn, and notes the real presses and clicks that get as far as the app.
 * This script needs settled.js, and must run before the app does.
 */
window.controls = {
  presses: 0,
  /** Whether the last press fell on a disabled control. */
  disabled: false,
  /** @type {string[]} */
  clicked: [],
  /** @type {string[]} what each click fell on, even one that the app dropped */
  touched: [],
  /** What the screen showed at the end of the last route. */
  arrival: "",
  route: "",

  /**
   * The squares of a board go by one name. So do the cells of a table and the like, and the engine's lines, which change as it thinks.
   * @param {Element} control
   */
  name(control) {
    if (control.matches(".square")) return "square";
    if (control.matches("td button")) return "cell";
    if (control.matches(".position-rows button")) return "row";
    if (control.matches(".ladder button")) return "setup of the ladder";
    if (control.matches(".puzzle-kinds button")) return "kind of puzzle";
    if (control.matches(".moves button")) return "move";
    if (control.matches(".engine li *")) return "engine line";
    if (control.matches(".notice *")) return "notice: " + control.textContent;
    return control.ariaLabel ?? (control.querySelector(".label") ?? control).textContent;
  },

  /** @returns {HTMLElement[]} first those of notices, which go by themselves, and those that the Engine switch removes */
  all() {
    const scope = document.querySelector("dialog[open]") ?? document;
    const selectors = [".notice button, .engine li button", "button:enabled, label:has([type=radio], [type=checkbox])"];
    return selectors.flatMap((selector) => [...scope.querySelectorAll(selector)]).filter((c) => c.checkVisibility());
  },

  /**
   * Brings one of the screen's own controls into view. A board counts as its movable pieces and lit squares.
   * @param {number} fraction of the way through them
   * @returns {{X: number, Y: number, Name: string, Repeats: boolean}} where it is, and whether it takes both taps
   */
  any(fraction) {
    const passedOver = (c) => c.matches("nav *, .square:not(.movable, [data-target])") || /Language|Print/.test(c.textContent);
    const own = controls.all().filter((c) => !passedOver(c));
    const control = own[Math.floor(fraction * own.length)];
    control.scrollIntoView({ block: "center" });
    const box = control.getClientRects()[0];
    const [X, Y] = [box.x + box.width / 2, box.y + box.height / 2];
    return { X, Y, Name: controls.name(control), Repeats: control.matches(".square, [data-repeats]") };
  },

  /** Hands over the presses and clicks, and starts counting afresh. */
  report() {
    const arrived = { Presses: controls.presses, Clicked: controls.clicked, Touched: controls.touched, Disabled: controls.disabled };
    Object.assign(controls, { presses: 0, clicked: [], touched: [] });
    return arrived;
  },

  /** The title, the controls, and the move that Previous and Next would step from. */
  shown: () =>
    document.querySelector("dialog h2, h1").textContent +
    controls.all().map((control) => controls.name(control) + (control.matches(".text [aria-current]") ? "*" : "")),

  /**
   * @template T
   * @param {() => T} get
   * @param {number} seconds
   * @returns {Promise<T>} the first truthy answer, or the last when the time is up
   */
  async soon(get, seconds = 1) {
    const end = performance.now() + 1000 * seconds;
    while (!get() && performance.now() < end) await new Promise((done) => setTimeout(done, 10));
    return get();
  },

  /**
   * Takes a step: follows a link, which starts with "#"; waits for a selector after "="; calls a global after "!";
   * taps a square by its number; or presses a control by its name.
   * @param {string} step
   * @returns {Promise<boolean>} whether that could be done
   */
  async take(step) {
    const rest = step.slice(1);
    if (step[0] === "=") return Boolean(await controls.soon(() => document.querySelector(rest), 10));
    if (step[0] === "!") {
      window[rest]();
    } else if (step[0] === "#") {
      if (location.hash === step) document.querySelector("dialog")?.close();
      location.hash = step;
    } else {
      const control = await controls.soon(() => controls.all().find((c) => controls.name(c) === step || c.dataset.square === step));
      if (!control) return false;
      control.click();
    }
    await settled();
    return true;
  },

  /**
   * Goes to a screen, unless it is still there, and brings its next control into view.
   * @param {string[]} route
   * @param {string[]} done the names of the controls to pass over
   * @returns {Promise<{Name?: string, X?: number, Y?: number} | null>} no name if none is left, or null to be asked again
   */
  async next(route, done) {
    if (controls.route !== String(route) || controls.shown() !== controls.arrival) {
      controls.route = "";
      for (const step of route) if (!(await controls.take(step))) return null;
      controls.route = String(route);
      controls.arrival = controls.shown();
    }
    const control = controls.all().find((c) => !done.includes(controls.name(c)));
    if (!control) return {};
    control.scrollIntoView({ block: "center" });
    const box = control.getClientRects()[0];
    const place = { X: box.x + box.width / 2, Y: box.y + box.height / 2 };
    const top = document.elementFromPoint(place.X, place.Y);
    if (control.contains(top)) return { Name: controls.name(control), ...place };
    await settled();
    controls.arrival = controls.shown();
    return null;
  },
};

document.addEventListener("pointerdown", ({ isTrusted }) => (controls.presses += isTrusted), true);
document.addEventListener("pointerdown", ({ target }) => (controls.disabled = Boolean(target.closest(":disabled"))), true);
for (const [listener, list] of [[window, "touched"], [document, "clicked"]]) {
  const note = ({ isTrusted, target }) => {
    const control = target.closest("button, label") ?? target;
    // A label passes its click on to its input, and that is the one that counts.
    if (isTrusted && (!control.matches("label") || target.matches("input"))) controls[list].push(controls.name(control));
  };
  listener.addEventListener("click", note, true);
}

// Saving and choosing files hand over to the browser, which a test cannot answer.
document.addEventListener("click", (event) => event.target.matches("[type=file]") && event.preventDefault(), true);
HTMLAnchorElement.prototype.click = () => {};
