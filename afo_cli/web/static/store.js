// What this browser remembers of this address. Where storage is blocked, the page works and forgets.

const PREFIX = `afo ${location.pathname} `;

function tried(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export const recall = (name) => tried(() => JSON.parse(localStorage.getItem(PREFIX + name)), null);
export const remember = (name, value) =>
  tried(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));
export const forget = (name) => tried(() => localStorage.removeItem(PREFIX + name));

export function recallAll(start) {
  const keys = tried(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX + start));
  return keys.map((key) => recall(key.slice(PREFIX.length))).filter(Boolean);
}
