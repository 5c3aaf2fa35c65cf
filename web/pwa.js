// The page's side of installing, launching and updating, read by the Go package pwa. It is JavaScript because the browser's
// events can come before Go runs, and because a version whose Go does not run must still be able to update.

/** The cache of this page's version, as service-worker.js names it. */
const cacheName = `double-corner ${new URL(".", location.href)} ${release.version}`;

/** What the keys of this copy start with, as package store names them. */
const storagePrefix = `double-corner:${new URL(".", location.href).pathname}:`;

/**
 * Notes the launch that this tab is taking.
 * @param {string} names those of its files
 * @returns {boolean} whether the tab's last launch had the same files
 */
function noteLaunch(names) {
  try {
    const last = sessionStorage.getItem(`${storagePrefix}launch`);
    sessionStorage.setItem(`${storagePrefix}launch`, names);
    return last === names;
  } catch {
    return false; // Where storage is blocked, no earlier import has been kept either.
  }
}

/** Dispatches "change" whenever canInstall or updateReady may have changed. */
class PWA extends EventTarget {
  /** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
  #installPrompt;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #restarting = false;
  #language = { code: "", url: "" };
  /** @type {object | undefined} */
  #lastAnswer;

  constructor() {
    super();
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#setInstallPrompt(event);
    });
    addEventListener("appinstalled", () => this.#setInstallPrompt(undefined));
  }

  get canInstall() {
    return this.#installPrompt !== undefined;
  }

  /** A first version also waits for a moment, but it replaces nothing. */
  get updateReady() {
    return Boolean(this.#registration?.active && this.#registration.waiting);
  }

  /** Shows the browser's prompt, which works only once. */
  install() {
    this.#installPrompt?.prompt();
    this.#setInstallPrompt(undefined);
  }

  /** Reloads the page, into the waiting version if there is one. */
  restart() {
    if (!this.updateReady) {
      location.reload();
      return;
    }
    this.#restarting = true;
    this.#registration.waiting.postMessage("activate");
  }

  /**
   * Hands over the files that the device opens with the app. The browser holds them until this is called, and may
   * deliver the last launch once more after a reload.
   * @param {(launch: {files: File[], unreadable: string[]}) => void} take
   */
  watchLaunches(take) {
    let mayRepeat = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
    window.launchQueue?.setConsumer(async ({ files: handles }) => {
      if (!handles?.length) {
        return;
      }
      const repeated = noteLaunch(handles.map(({ name }) => name).join("/")) && mayRepeat;
      mayRepeat = false;
      if (!repeated) {
        const files = await Promise.all(handles.map((handle) => handle.getFile().catch(() => undefined)));
        take({ files: files.filter(Boolean), unreadable: handles.filter((_, i) => !files[i]).map(({ name }) => name) });
      }
    });
  }

  /**
   * @param {string} code of the language to keep with the site
   * @param {string} url of its file in this version, and empty for English
   */
  keepLanguage(code, url) {
    this.#language = { code, url };
    const { dataset } = document.documentElement;
    if (url && dataset.offline) {
      dataset.offline = "incomplete";
    }
    this.#check();
  }

  /** Has the site cached, and looks for a new version now and whenever the page comes back into view or online. */
  keepOffline() {
    const workers = navigator.serviceWorker;
    if (!workers) {
      return; // Plain HTTP or a private window: the game plays, but not offline.
    }
    workers.onmessage = (event) => this.#cached(event);
    workers.oncontrollerchange = () => (this.#restarting ? location.reload() : this.#check());
    // The engine's worker, in this tab or another, speaks up when it has downloaded tables.
    new BroadcastChannel(cacheName).onmessage = () => this.#check();
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
    addEventListener("online", () => this.#refresh());
    this.#refresh();
  }

  /** Registers every time, since a first install that fails takes its registration with it. */
  async #refresh() {
    try {
      this.#registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
      this.#registration.onupdatefound = () => this.#follow();
      this.#follow();
      this.#check();
      if (this.#registration.active) {
        await this.#registration.update();
      }
    } catch (error) {
      console.info("Double Corner could not look for a new version:", error);
    }
  }

  /** Reports each step of a version on its way in. */
  #follow() {
    for (const worker of [this.#registration.installing, this.#registration.waiting]) {
      if (worker) {
        worker.onstatechange = () => {
          this.#sendLanguage();
          this.#changed();
        };
      }
    }
    this.#changed();
  }

  /** Asks this app's own worker: on a first visit the page's controller may belong to an app higher up the path. */
  #check() {
    this.#sendLanguage();
    this.#registration?.active?.postMessage("check");
  }

  /** A waiting version needs its own file of the language, since the player may accept it with no connection. */
  #sendLanguage() {
    for (const worker of [this.#registration?.active, this.#registration?.waiting]) {
      worker?.postMessage({ language: this.#language.code });
    }
  }

  /**
   * Takes the worker's word on what it holds. If it can start a version that is not this page's, another tab has
   * applied an update and this page's files are gone, so it follows.
   * @param {MessageEvent<{cached: string | null, whole: boolean}>} event
   */
  async #cached({ source, data }) {
    if (!source || source.scriptURL !== this.#registration?.active?.scriptURL) {
      return;
    }
    const current = data.cached === release.version;
    if (data.cached && !current && navigator.serviceWorker.controller?.scriptURL === source.scriptURL) {
      location.reload();
    }
    const language = this.#language;
    this.#lastAnswer = data;
    const languageCached = !language.url || (await caches.match(language.url, { cacheName }).catch(() => undefined));
    if (data === this.#lastAnswer && language === this.#language) {
      document.documentElement.dataset.offline = current && data.whole && languageCached ? "ready" : "incomplete";
    }
  }

  /** @param {(Event & {prompt(): Promise<unknown>}) | undefined} prompt */
  #setInstallPrompt(prompt) {
    this.#installPrompt = prompt;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

const pwa = new PWA();
