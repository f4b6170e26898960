// Copies the user's files into the program's file system, and downloads those that it writes.

import { wordsOf } from "./cover.js";
import { downloadZip } from "./zip.js";

/** @import { Page } from "./page.js" */

/** What only GDAL and OpenEXR read. One that is dropped gets the program's own explanation. */
const unreadable = /^\.(tiff?|exr|hgt|asc|img|bil|flt|dem|dt\d|zip|gz)$/;

/** @param {string} path */
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * The browser has a decoder of its own, which also knows which side of a photo is up.
 * @param {File} jpeg
 */
async function asPng(jpeg) {
  const picture = await createImageBitmap(jpeg, { colorSpaceConversion: "none" });
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas.convertToBlob();
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export class Files {
  outbox = "/out";

  #page;
  /** @type {string[]} Large pictures, which make way for the next ones. */
  #lastTaken = [];

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
      event.preventDefault();
      const paths = await this.#take([...(event.dataTransfer?.files ?? [])]);
      page.events.dropped.push(...paths);
      page.requestFrame();
    });
  }

  /**
   * @param {string} extensions With commas between them.
   * @param {boolean} multiple
   */
  choose(extensions, multiple) {
    const accept = extensions.split(",").filter((one) => !unreadable.test(one)).join();
    const picker = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
    for (const type of ["change", "cancel"]) {
      picker.addEventListener(type, async () => this.#page.program.takeChosen(await this.#take([...(picker.files ?? [])])));
    }
    picker.click();
  }

  /**
   * @param {string[]} paths In the outbox, or in one folder there.
   * @returns {string} The name of the download.
   */
  download(paths) {
    const { FS } = this.#page.program;
    const folder = paths[0].slice(0, paths[0].lastIndexOf("/"));
    const hasFolder = folder !== this.outbox;
    // A target's folder also holds the list by which Strata on a desktop knows its own files.
    const all = hasFolder ? FS.readdir(folder).filter((name) => !/^\.\.?$/.test(name)).map((name) => `${folder}/${name}`) : paths;
    const entries = all.map((path) => {
      const input = new Blob([FS.readFile(path)], { type: "application/octet-stream" });
      // A recipe counts as saved for as long as its file is there.
      if (hasFolder || !path.endsWith(".toml")) {
        FS.unlink(path);
      }
      return { name: path.slice(this.outbox.length + 1), input };
    });
    if (!hasFolder && entries.length === 1) {
      save(entries[0].input, entries[0].name);
      return entries[0].name;
    }
    const name = `${hasFolder ? nameOf(folder) : entries[0].name.replace(/(_[^_]*)?\.\w+$/, "")}.zip`;
    downloadZip(entries).blob().then(
      (zip) => save(zip, name),
      (error) => this.#page.warn(`${name} could not be made: ${wordsOf(error)}`),
    );
    return name;
  }

  /**
   * @param {File[]} files
   * @returns {Promise<string[]>} Their paths; none if any of them fails.
   */
  async #take(files) {
    const { FS } = this.#page.program;
    const most = this.#page.jobBytes / 2;
    const inbox = `/in/${crypto.randomUUID()}`;
    try {
      if (files.reduce((sum, file) => sum + file.size, 0) > most) {
        throw new Error(`this browser has room for ${Math.round(most / 1e6)} MB. Use Strata on a desktop`);
      }
      if (files.length > 0) {
        this.#lastTaken.splice(0).forEach((path) => FS.unlink(path));
      }
      FS.mkdirTree(inbox);
      const paths = [];
      for (const file of files) {
        // A tile map names its tileset by the way there, so that lies where the map's folder will.
        const isTileset = /\.ts[xj]$/i.test(file.name);
        const path = `${isTileset ? this.outbox : inbox}/${file.name}`;
        const blob = file.type === "image/jpeg" ? await asPng(file) : file;
        FS.writeFile(path, new Uint8Array(await blob.arrayBuffer()), { canOwn: true });
        paths.push(path);
        if (file.size > 1e6 && !isTileset && !file.name.endsWith(".toml")) {
          this.#lastTaken.push(path);
        }
      }
      return paths;
    } catch (error) {
      this.#page.warn(`Cannot read “${files[0].name}”: ${wordsOf(error)}`);
      return [];
    }
  }
}
