/**
 * Defines settled(), which resolves once the app has heard from the library and from the browser's history, and has
 * drawn what they told it. This script must run before the app does.
 */
{
  /** @type {Set<number | "back">} the library's requests by their ids, and a step back in the history */
  const awaited = new Set();
  let answers = 0;
  /** @param {number | "back"} id */
  const hear = (id) => (answers += awaited.delete(id));

  Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        const { id, progress } = typeof data === "string" ? JSON.parse(data) : {};
        if (progress === undefined) hear(id);
      });
    }

    postMessage(data, ...rest) {
      const { id, task } = typeof data === "string" ? JSON.parse(data) : {};
      if (task?.startsWith("library")) awaited.add(id);
      if (!task) hear(id); // It was cancelled.
      super.postMessage(data, ...rest);
    }
  };

  history.back = () => {
    awaited.add("back");
    History.prototype.back.call(history);
  };
  addEventListener("popstate", () => hear("back"));

  // The app draws a thirtieth of a second after an event. Timers fire in order, however late a busy machine makes them.
  const drawn = () => new Promise((done) => setTimeout(() => setTimeout(done), 36));

  window.settled = async () => {
    let before;
    do {
      before = answers;
      await drawn();
    } while (awaited.size || answers !== before);
  };
}
