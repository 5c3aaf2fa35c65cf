/** Loads the test's own fonts, so that no font of this machine plays a part in the layout. */
async function loadFonts() {
  for (const file of ["narrow-400", "narrow-600", "narrow-700", "wide-400", "wide-700", "fixed-400"]) {
    const [family, weight] = file.split("-");
    document.fonts.add(await new FontFace(family, `url(/fonts/${file})`, { weight }).load());
  }
  // Without this, Linux rounds the width of each letter to a whole pixel, and a Mac does not.
  const unhinted = new CSSStyleSheet();
  unhinted.replaceSync("* { text-rendering: geometricPrecision }");
  document.adoptedStyleSheets = [unhinted];
  useFont("wide");
}

/** @param {"narrow" | "wide"} font */
function useFont(font) {
  // The wide font has every letter that the others lack.
  document.documentElement.style.setProperty("--font-text", `${font}, wide`);
  document.documentElement.style.setProperty("--font-fixed", "fixed, wide");
}

/** @returns {string[]} what is wrong with the layout in each font */
function layoutFaults() {
  return ["narrow", "wide"].flatMap((font) => {
    useFont(font);
    return faultsOnScreen().map((fault) => `${fault} (${font} font)`);
  });
}

/** @returns {string[]} what is wrong after a change of language, which an open sheet's title would not follow by itself */
function faultsInLanguage() {
  const title = document.querySelector("dialog[open] h2")?.firstChild ?? new Text();
  const english = title.data;
  title.data = doubleCorner.language.current.messages[english]?.[0] ?? english;
  const faults = faultsOnScreen();
  title.data = english;
  return faults;
}

/**
 * Lists what is wrong with the layout of the screen, or of the sheet over it: anything that is too wide, or in a font of
 * its own or a tiny one, and any control that is too small to touch, has lost some of its label, or is partly covered.
 * @returns {string[]}
 */
function faultsOnScreen() {
  const touch = 44;
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  for (const pane of [document.documentElement, ...top.querySelectorAll(".page, .screen, .scroller, .panel"), top]) {
    if (pane.scrollWidth > pane.clientWidth + 1) {
      const right = pane.getBoundingClientRect().right + 1;
      const widest = [...pane.querySelectorAll("*")].findLast((part) => part.getBoundingClientRect().right > right);
      faults.push(`${pane.className || pane.tagName} is too wide, at ${widest?.outerHTML.slice(0, 80)}`);
    }
  }
  const stray = [...top.querySelectorAll("*")].find((part) => !getComputedStyle(part).fontFamily.endsWith("wide"));
  if (stray) {
    faults.push(`${stray.outerHTML.slice(0, 80)} takes its font from neither --font-text nor --font-fixed`);
  }
  // The numbers under a line shrink with it.
  const sizes = (part) => [null, ...(part.matches(".checkers .square") ? ["::after"] : [])].map((pseudo) => getComputedStyle(part, pseudo).fontSize);
  const tiny = [...top.querySelectorAll("*")].find((part) => part.checkVisibility() && sizes(part).some((size) => parseFloat(size) < 11));
  if (tiny) {
    faults.push(`${tiny.outerHTML.slice(0, 80)} has text under 11 px`);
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
    // The squares of a board cannot overlap, and are too many to try at their edges.
    const across = control.closest(".board, .winners table") ? [width / 2] : [2, width / 2, width - 2];
    const covering = across.map((offset) => document.elementFromPoint(x + offset, y + height / 2));
    if (covering.some((part) => !target.contains(part))) {
      faults.push(`${name} is out of reach`);
    }
    const label = target.querySelector(":not(.icon-only, .menu) > .label")?.getBoundingClientRect();
    if (label && (label.left < x - 1 || label.right > x + width + 1)) {
      faults.push(`${name} spills over`);
    }
  }
  for (const pane of document.querySelectorAll("html, .page, .screen, .scroller, .panel, dialog, .presets, .moves, .notices")) {
    pane.scrollTo(0, 0);
  }
  return faults.slice(0, 6);
}
