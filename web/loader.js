// Starts the Go program in the page. The builder inlines this file after Go's runtime, pwa.js, outline.js,
// language.js and the constant `release`, so it cannot go missing on its own and is always there to report a failure.

/**
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(say("The server answered {status} for {file}.").replace("{status}", String(response.status)).replace("{file}", url));
  }
  return response;
}

/**
 * Downloads the long texts, which are kept out of the bundle.
 * @returns {Promise<(name: string) => string>} gives the JSON text of web/prose/NAME.json
 */
async function fetchProse() {
  const response = await fetchFile(release.prose);
  const texts = new Map(Object.entries(await response.json()));
  return (name) => {
    if (!texts.has(name)) {
      throw new Error(`The site was built without web/prose/${name}.json.`);
    }
    return texts.get(name);
  };
}

/** @returns {Promise<string>} the JSON text of the licences, which only About needs */
async function fetchLicences() {
  return (await fetchFile(release.licences)).text();
}

/**
 * Downloads and compiles the bundle.
 * @returns {Promise<WebAssembly.Module>}
 */
async function fetchBundle() {
  const response = await fetchFile(release.bundle);
  // The offline copy arrives too fast to be worth counting, and goes straight to the compiler.
  if (response.headers.has("Offline-Copy")) {
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(meter()), { headers: wasmType }));
}

/** Not every static host knows the type of a .wasm file. */
const wasmType = { "Content-Type": "application/wasm" };

/**
 * Keeps the CSS variable --loaded at the fraction of the bundle received.
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
function meter() {
  // Content-Length is the compressed size on most hosts, so the total comes from the builder.
  let received = 0;
  return new TransformStream({
    transform(chunk, stream) {
      received += chunk.byteLength;
      document.documentElement.style.setProperty("--loaded", (received / release.bundleSize).toFixed(2));
      stream.enqueue(chunk);
    },
  });
}

/**
 * Starts a worker that runs the same bundle. Handing it the compiled module saves compiling it again.
 * @param {WebAssembly.Module} bundle
 * @returns {Worker}
 */
function startWorker(bundle) {
  const worker = new Worker(release.worker);
  worker.postMessage({ bundle, tables: JSON.stringify(release.tables), cacheName, translation: language.current });
  language.worker = worker;
  return worker;
}

/**
 * @param {string} headline
 * @param {string} cause
 */
function showFailure(headline, cause) {
  /** @type {(tag: string, textContent: string) => HTMLElement} */
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const retry = element("button", say("Try again"));
  retry.addEventListener("click", () => pwa.restart());

  const notice = document.createElement("div");
  notice.className = "load-failure";
  notice.setAttribute("role", "alert");
  notice.append(element("h2", headline), element("p", cause), retry);
  document.body.append(notice);
}

/**
 * Calls back once Go has drawn the page or a failure is shown, both of which change the body's children, or else
 * after five seconds.
 * @param {() => void} callback
 */
function afterStart(callback) {
  const paintTime = 50;
  const finish = () => {
    observer.disconnect();
    clearTimeout(deadline);
    setTimeout(callback, paintTime);
  };
  const observer = new MutationObserver(finish);
  const deadline = setTimeout(finish, 5000);
  observer.observe(document.body, { childList: true });
}

/**
 * Go 1.26 loses track of a timer that is brought forward, as go-app's next frame is, if another is stopped in the same
 * event. The page would not be drawn until some later timer or tap. A second run of Go's scheduler finds the timer.
 */
class GoWithTimersRechecked extends Go {
  _resume() {
    super._resume();
    if (!this.exited) {
      super._resume();
    }
  }
}

/** Has the browser read its databases from disk while the bundle compiles. Go waits for one before its first drawing. */
async function prepareStorage() {
  await indexedDB.databases?.();
}

async function run() {
  prepareStorage().catch(() => {}); // Go reports storage that is blocked.
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  const worded = startLanguage(parsed);
  try {
    const [bundle, prose] = await Promise.all([fetchBundle(), fetchProse()]).finally(async () => {
      await Promise.all([parsed, worded]);
      // Caching waits for the download, which it can then reuse, and for the board to take taps, since hashing every
      // file would slow the start. It follows a failure too: an update may be the cure.
      afterStart(() => pwa.keepOffline());
    });
    globalThis.doubleCorner = { startWorker: () => startWorker(bundle), version: release.version, prose, fetchLicences, pwa, language };
    const go = new GoWithTimersRechecked();
    await go.run(await WebAssembly.instantiate(bundle, go.importObject));
    showFailure(say("Double Corner has stopped"), say("Something went wrong inside the app."));
  } catch (error) {
    // Browsers report a broken connection as a TypeError or an AbortError, in words that help nobody.
    const cutOff = error.name === "TypeError" || error.name === "AbortError";
    const advice = `${say("The download did not finish. Check your connection.")} (${error.message})`;
    showFailure(say("Double Corner could not start"), cutOff ? advice : error.message);
  }
}

run();
