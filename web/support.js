// Tells a browser that cannot run the app why not. This is a script of its own, in ES5, so that it runs even where the
// loader cannot be parsed.

/** Between them, these features arrived in iOS 16.4, Chrome 111 and Firefox 121. */
function hasRecentCSS() {
  return (
    Boolean(window.CSS && CSS.supports) &&
    CSS.supports("height", "1lh") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))")
  );
}

/**
 * @param {string} headline
 * @param {string} advice
 * @param {boolean} mayRun offers a way past the message, since the player may have games here to back up
 */
function showUnsupported(headline, advice, mayRun) {
  var message = document.createElement("div");
  /** @type {(tag: string, text: string) => HTMLElement} */
  var add = function (tag, text) {
    var element = message.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  };
  message.className = "unsupported";
  message.setAttribute("role", "alert");
  add("h2", headline);
  add("p", advice);
  if (mayRun) {
    var button = add("button", "Try anyway");
    button.className = "button outlined";
    button.onclick = function () {
      document.body.removeChild(message);
    };
  }
  document.body.appendChild(message);
}

document.addEventListener("DOMContentLoaded", function () {
  var loaderParsed = Boolean(window.Go);
  if (!loaderParsed || !hasRecentCSS()) {
    showUnsupported(
      "This browser is too old for Double Corner",
      "It needs at least iOS 16.4, Safari 16.4, Chrome 111, Samsung Internet 22 or Firefox 121. " +
        "Update your browser. On an iPhone or iPad, update iOS in Settings.",
      loaderParsed && Boolean(window.WebAssembly)
    );
  } else if (!window.WebAssembly) {
    showUnsupported(
      "This browser has WebAssembly switched off",
      "Double Corner cannot run without it. Lockdown Mode and other strict security settings switch it off. " +
        "Make an exception for this site, or use another browser.",
      false
    );
  }
});
