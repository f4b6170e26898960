// What Emscripten makes of the C++. app/platform/browser has its side of these calls.

export interface FileSystem {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, data: Uint8Array | string, options?: { canOwn: boolean }): void;
  stat(path: string): { ino: number };
  unlink(path: string): void;
}

/** As `platform::Input`, but a key has the browser's name. */
export interface Input {
  kind: number;
  key: string;
  code: number;
  action: number;
  mods: number;
  x: number;
  y: number;
}

/** As `platform::Events`. */
export interface Events {
  inputs: Input[];
  dropped: string[];
  faults: string[];
  link: string | null;
  resized: boolean;
}

export interface Program {
  FS: FileSystem;
  callMain(args: string[]): void;
  /** Gives the seconds until the next frame is due, if one is. */
  drawFrame(events: Events): number | null;
  scrollAt(x: number, y: number, down: number): boolean;
  takeChosen(paths: string[]): void;
}

export default function createProgram(options: {
  wasmBinary: ArrayBuffer;
  page: object;
  onAbort(why: unknown): void;
}): Promise<Program>;
