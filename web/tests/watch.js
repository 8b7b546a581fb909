// Runs in every page before its own scripts, so that a test can wait for what it needs and no longer.

export function watch() {
  let unanswered = 0;
  const counted = (promise) => (unanswered++, promise.finally(() => unanswered--));
  const [send, read] = [window.fetch, Response.prototype.json];
  window.fetch = (...request) => counted(send(...request));
  Response.prototype.json = function () {
    return counted(read.call(this));
  };

  const busy = new Set();
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (typeof message === "string") busy.add(this);
    else this.addEventListener("message", () => busy.delete(this));
    postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    busy.delete(this);
    terminate.call(this);
  };

  // The page tells a double tap by the times of its events, so moving their clock on is as good as waiting.
  let skipped = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: event.timeStamp + skipped });
  for (const type of ["pointerdown", "click"]) addEventListener(type, stamp, { capture: true });

  window.unhurried = async () => {
    while (unanswered + busy.size > 0) await new Promise((resolve) => setTimeout(resolve, 4));
    skipped += 1000;
  };
}
