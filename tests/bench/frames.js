// Times the frames that Event Timing cannot see, since no tap starts them.

/**
 * In the page. `landings` has, for each blow, the time from the start of the click or timer that
 * shows it to the end of its frame.
 */
export function recordFrames() {
  let taskStart;
  const noteStart = () => {
    taskStart = performance.now();
  };
  addEventListener("click", noteStart, { capture: true });
  const wait = window.setTimeout;
  window.setTimeout = (callback, delay) =>
    wait(() => {
      noteStart();
      callback();
    }, delay);

  window.landings = [];
  new MutationObserver(() => {
    const start = taskStart;
    // A message posted from a frame's callback arrives after that frame's layout and paint.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.landings.push(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document, { subtree: true, attributeFilter: ["data-turn"] });
}
