// Keeps the screen on. Browsers offer this to pages on the server's own machine, but not over plain HTTP.

let lock = null;

async function request() {
  if (document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
}

/** Asks now, and again at each chance: hiding the page ends the lock, and WebKit grants one only in a tap. */
export function stayAwake() {
  if (!navigator.wakeLock) return;
  for (const kind of ["click", "keydown", "visibilitychange"]) document.addEventListener(kind, request, true);
  request();
}
