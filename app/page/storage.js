// Keeps the program's configuration folder between visits, and a tab's place across a reload.
//
// All tabs share the settings, in localStorage. Each has its own copy of unsaved work, in
// IndexedDB, and holds a lock of that copy's name for as long as it lives.

import { wordsOf } from "./cover.js";
import { home } from "./offline.js";

/** @import { Page } from "./page.js" */
/** @typedef {{ name: string, bytes: Uint8Array, time: number }} Copy */

const settings = "settings.toml";
const settingsKey = `${home} settings`;
const tabKey = `${home} tab`;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} Whether no other tab had it.
 */
function lockForGood(name) {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(name, { ifAvailable: true }, (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      })
      .catch(reject);
  });
}

export class Storage {
  /** What follows the # of the link that gives the present world and view. */
  link = "";
  reloaded = false;

  #page;
  #folder = "";
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Copy | undefined} What the program may restore. */
  #leftover;
  /** The name of this tab's copy, if it has one. */
  #own = "";
  /** @type {Map<string, number>} The files as last stored. The program replaces them whole. */
  #inodes = new Map();
  /** The copies that this tab may delete. */
  #locked = new Set();
  #writes = 0;
  #failed = false;
  #addressIsFresh = true;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    addEventListener("storage", ({ key, newValue }) => {
      // The program merges its own changes into the file as it finds it.
      if (key === settingsKey && newValue !== null && this.#folder) {
        this.#put(settings, newValue);
      }
    });
    addEventListener("beforeunload", (event) => {
      if (this.#own && (this.#writes > 0 || this.#failed)) {
        event.preventDefault();
      }
    });
  }

  async load() {
    // A reload and a duplicated tab keep the history's state, and a link does not.
    const wasOpen = history.state === tabKey;
    this.link = this.takeAddress();
    try {
      const tab = wasOpen ? JSON.parse(sessionStorage.getItem(tabKey) ?? "null") : null;
      this.link = tab?.link ?? this.link;
      this.reloaded = tab !== null;
      const opening = indexedDB.open(home);
      opening.onupgradeneeded = () => opening.result.createObjectStore("copies", { keyPath: "name" });
      this.#database = await resultOf(opening);
      /** @type {Copy[]} */
      const copies = await resultOf(this.#database.transaction("copies").objectStore("copies").getAll());
      for (const copy of copies.sort((a, b) => b.time - a.time)) {
        const isOwn = copy.name === tab?.own;
        if ((isOwn || !tab) && (await lockForGood(copy.name))) {
          this.#locked.add(copy.name);
        }
        if (isOwn || this.#locked.has(copy.name)) {
          this.#leftover = copy;
          this.#own = isOwn ? copy.name : "";
          break;
        }
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {string} folder */
  fill(folder) {
    this.#folder = folder;
    this.#page.program.FS.mkdirTree(folder);
    if (this.#leftover) {
      this.#put(this.#leftover.name, this.#leftover.bytes);
      this.#leftover = undefined;
    }
    this.#attempt(() => this.#put(settings, localStorage.getItem(settingsKey) ?? ""));
  }

  /** What follows the # in the address bar. */
  takeAddress() {
    history.replaceState(tabKey, "");
    this.#addressIsFresh = true;
    return location.hash.slice(1);
  }

  /** @param {string} link */
  keepLink(link) {
    // An address that no longer gives this world would mislead whoever copied it.
    if (!this.#addressIsFresh && location.hash) {
      history.replaceState(tabKey, "", this.#page.address);
    }
    this.#addressIsFresh = false;
    this.link = link;
    this.#noteTab();
  }

  /** Stores what the program has changed in its folder. */
  store() {
    const { FS } = this.#page.program;
    const names = FS.readdir(this.#folder).filter((name) => name === settings || name.startsWith("unsaved-"));
    const gone = [...this.#inodes.keys()].filter((name) => !names.includes(name));
    gone.forEach((name) => this.#inodes.delete(name));
    /** @type {Copy[]} */
    const changed = [];
    for (const name of names) {
      const { ino } = FS.stat(`${this.#folder}/${name}`);
      if (this.#inodes.get(name) !== ino) {
        this.#inodes.set(name, ino);
        const bytes = FS.readFile(`${this.#folder}/${name}`);
        if (name === settings) {
          this.#attempt(() => localStorage.setItem(settingsKey, new TextDecoder().decode(bytes)));
        } else {
          changed.push({ name, bytes, time: Date.now() });
        }
      }
    }
    if (gone.length + changed.length > 0) {
      this.#own = changed[0]?.name ?? (gone.includes(this.#own) ? "" : this.#own);
      this.#noteTab();
      this.#attempt(() => this.#write(changed, gone));
    }
  }

  /**
   * @param {Copy[]} changed
   * @param {string[]} gone
   */
  #write(changed, gone) {
    if (!this.#database) {
      throw new Error("the browser stores no data for this site");
    }
    const transaction = this.#database.transaction("copies", "readwrite");
    for (const copy of changed) {
      if (!this.#locked.has(copy.name)) {
        this.#locked.add(copy.name);
        lockForGood(copy.name);
      }
      transaction.objectStore("copies").put(copy);
    }
    for (const name of gone.filter((one) => this.#locked.has(one))) {
      transaction.objectStore("copies").delete(name);
    }
    ++this.#writes;
    transaction.oncomplete = transaction.onabort = () => {
      --this.#writes;
      if (transaction.error) {
        this.#fail(transaction.error);
      } else {
        this.#failed = false;
      }
    };
    transaction.commit();
  }

  /**
   * @param {string} name
   * @param {Uint8Array | string} data
   */
  #put(name, data) {
    const { FS } = this.#page.program;
    FS.writeFile(`${this.#folder}/${name}`, data);
    this.#inodes.set(name, FS.stat(`${this.#folder}/${name}`).ino);
  }

  #noteTab() {
    this.#attempt(() => sessionStorage.setItem(tabKey, JSON.stringify({ link: this.link, own: this.#own })));
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!this.#failed) {
      this.#page.warn(`Unsaved work will not outlive this tab, so save it: ${wordsOf(error)}`);
    }
    this.#failed = true;
  }
}
