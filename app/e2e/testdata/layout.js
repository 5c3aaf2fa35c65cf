/**
 * Lists what is wrong with the layout of the screen, or of the sheet over it: anything that is too wide, and any control
 * that is too small to touch, has lost some of its label, or cannot be reached.
 * @returns {string[]}
 */
function layoutFaults() {
  const touch = 44;
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  for (const pane of [document.documentElement, ...top.querySelectorAll(".page, .scroller, .panel"), top]) {
    if (pane.scrollWidth > pane.clientWidth + 1) {
      const right = pane.getBoundingClientRect().right + 1;
      const widest = [...pane.querySelectorAll("*")].findLast((part) => part.getBoundingClientRect().right > right);
      faults.push(`${pane.className || pane.tagName} is too wide, at ${widest?.outerHTML.slice(0, 80)}`);
    }
  }
  for (const control of top.querySelectorAll("button, input, textarea")) {
    const target = control.closest("label") ?? control;
    if (!target.checkVisibility()) {
      continue;
    }
    const name = control.ariaLabel ?? (target.textContent || control.type);
    target.scrollIntoView({ block: "center", inline: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    // A board, and the grid of winners, are as large as the screen allows.
    if (Math.min(width, height) < touch - 0.5 && !control.closest(".board, .winners table")) {
      faults.push(`${name} is ${Math.round(width)} by ${Math.round(height)}`);
    }
    const covering = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!target.contains(covering) && !covering?.closest(".notice")) {
      faults.push(`${name} is out of reach`);
    }
    const label = target.querySelector(":not(.icon-only, .menu) > .label")?.getBoundingClientRect();
    if (label && (label.left < x - 1 || label.right > x + width + 1)) {
      faults.push(`${name} spills over`);
    }
  }
  for (const pane of document.querySelectorAll("html, .page, .scroller, .panel, dialog, .presets")) {
    pane.scrollTo(0, 0);
  }
  return faults.slice(0, 6);
}
