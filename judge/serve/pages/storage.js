// What the browser remembers: the token, and each person's drafts.

// Several judges may share one origin under a proxy's sub-paths.
const prefix = `judge:${location.pathname}:`;
export const tokenKey = `${prefix}token`;

// Holds what the browser would not store, because it is full or blocked, until the page closes.
/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key */
function read(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns whether the value will outlast the page.
 * @param {string} key
 * @param {string} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** @param {string} start */
function removeAll(start) {
  for (const key of unstored.keys()) if (key.startsWith(start)) unstored.delete(key);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(start)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

export const token = () => read(tokenKey);
export const forgetToken = () => removeAll(tokenKey);

/** @param {string} link A sign-in link, or just its token. */
export function storeToken(link) {
  write(tokenKey, link.slice(link.lastIndexOf("/") + 1));
}

/** @param {string} person */
const draftsOf = (person) => `${prefix}draft:${encodeURIComponent(person)}:`;

/** @param {string} person */
export const forgetDrafts = (person) => removeAll(draftsOf(person));

/**
 * One value that is kept for a person until they sign out.
 * @template T
 */
export class Draft {
  /**
   * @param {string} person
   * @param {string} name
   */
  constructor(person, name) {
    this.key = draftsOf(person) + name;
  }

  /** @returns {?T} */
  load() {
    try {
      return JSON.parse(read(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T} value */
  save(value) {
    return write(this.key, JSON.stringify(value));
  }
}
