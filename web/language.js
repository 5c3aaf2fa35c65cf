// Chooses the player's language and fetches its translation, for the loader and for the Go package language.

/**
 * @typedef {object} Translation
 * @property {string} forms the plural form for each count
 * @property {string} rules the game that most speakers play
 * @property {Record<string, string[]>} messages by their English
 */

const language = {
  /** @type {{code: string, name: string, url?: string}[]} */
  options: [{ code: "en", name: "English" }, ...release.languages],
  /** @type {Translation | undefined} nothing in English */
  current: undefined,
  /** The markup of the page while the bundle loads, in the current translation. */
  page: "",
  /** The file of the current translation. */
  url: "",
  /** @type {(() => void) | undefined} set by Go */
  onchange: undefined,
  /** @type {Worker | undefined} */
  worker: undefined,
  /** The code that was last asked for, whose translation may still be on its way. */
  wanted: "en",

  /**
   * @param {string} [chosen] the player's setting
   * @returns the option for that, or else for the first of the browser's languages that has one
   */
  find(chosen) {
    const codes = [String(chosen), ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
    return codes.map((code) => this.options.find((option) => option.code === code)).find(Boolean) ?? this.options[0];
  },

  /**
   * @param {string} [chosen]
   * @returns {Promise<"used" | "failed" | "superseded">} only the first changes the language
   */
  async choose(chosen) {
    const { code, url = "" } = this.find(chosen);
    this.wanted = code;
    if (url === this.url) {
      return "used";
    }
    let file;
    try {
      file = url ? await (await fetchFile(url)).json() : {};
    } catch {
      return "failed";
    }
    if (code !== this.wanted) {
      return "superseded";
    }
    const { translation, page } = file;
    Object.assign(this, { current: translation, page, url });
    document.documentElement.lang = code;
    this.worker?.postMessage({ translation });
    this.onchange?.();
    pwa.keepLanguage(code, url);
    return "used";
  },
};

/**
 * Words one of the loader's own messages.
 * @param {string} english
 */
function say(english) {
  return language.current?.messages[english]?.[0] ?? english;
}

/**
 * Fetches the first language. The page that was drawn in English is hidden until it can be replaced, but not for long:
 * a translation that is late or has failed takes over when it comes.
 * @param {Promise<unknown>} parsed
 */
async function startLanguage(parsed) {
  const patience = 2500;
  const choose = () => language.choose(savedSettings().language);
  if (!language.find(savedSettings().language).url) {
    return;
  }
  addEventListener("online", choose);
  document.documentElement.dataset.choosingLanguage = "";
  await Promise.all([Promise.race([choose(), new Promise((done) => setTimeout(done, patience))]), parsed]);
  if (language.current) {
    document.querySelector(".prerendered").innerHTML = language.page;
    showOutline();
  }
  delete document.documentElement.dataset.choosingLanguage;
}
