// A disk in memory, in the shape of the part of Node's fs that Go's package os calls. With it the
// engine reads and writes files by the same code as on a computer. There are no links and no owners.

/* exported Disk */

/** @typedef {{inode: number, changed: number, bytes?: Uint8Array}} DiskEntry a folder has no bytes */
/** @typedef {{path: string, entry: DiskEntry, position: number, flags: number, written: boolean}} OpenFile */

class Disk {
  static FLAGS = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 4, O_TRUNC: 8, O_APPEND: 16, O_EXCL: 32, O_DIRECTORY: 64 };

  /** @type {Map<string, DiskEntry>} by path, with no slash at either end */
  #entries = new Map([["", { inode: 0, changed: 0 }]]);
  /** @type {Map<number, OpenFile>} */
  #open = new Map();
  #nextNumber = 3;
  #onChange;

  /** @param {(path: string, bytes?: Uint8Array) => void} onChange hears of each file that Go has written or removed */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Writes or removes a file from outside Go.
   * @param {string} path
   * @param {Uint8Array} [bytes]
   */
  put(path, bytes) {
    this.#entries.delete(path);
    if (!bytes) return;
    this.putFolder(Disk.#parentOf(path));
    this.#add(path, bytes);
  }

  /** @param {string} path */
  putFolder(path) {
    if (this.#entries.has(path)) return;
    this.putFolder(Disk.#parentOf(path));
    this.#add(path);
  }

  /**
   * Returns the object for Go, whose functions end with a callback.
   * @param {(text: string) => void} print takes standard output and standard error
   */
  forGo(print) {
    const decoder = new TextDecoder();
    /** @type {Record<string, (...args: any[]) => unknown>} */
    const calls = {
      open: (path, flags) => this.#openFile(Disk.#clean(path), flags),
      close: (number) => this.#close(number),
      read: (number, into, _offset, _length, position) => this.#read(number, into, position),
      write: (number, bytes, _offset, _length, position) =>
        number > 2 ? this.#write(number, bytes, position) : (print(decoder.decode(bytes)), bytes.length),
      fstat: (number) => Disk.#describe(this.#file(number).entry),
      stat: (path) => Disk.#describe(this.#find(Disk.#clean(path))),
      lstat: (path) => calls.stat(path),
      readdir: (path) => this.#within(Disk.#clean(path)).filter((name) => !name.includes("/")),
      mkdir: (path) => void this.#create(Disk.#clean(path)),
      rename: (from, to) => this.#rename(Disk.#clean(from), Disk.#clean(to)),
      unlink: (path) => this.#unlink(Disk.#clean(path)),
      rmdir: (path) => this.#removeFolder(Disk.#clean(path)),
      readlink: (path) => (calls.stat(path), Disk.#fail("EINVAL")),
    };
    for (const name of ["chmod", "fchmod", "fsync", "utimes"]) calls[name] = () => {};
    for (const name of ["link", "symlink", "truncate", "ftruncate"]) calls[name] = () => Disk.#fail("ENOSYS");
    const withCallbacks = Object.entries(calls).map(([name, call]) => [name, Disk.#withCallback(call)]);
    return { ...Object.fromEntries(withCallbacks), constants: Disk.FLAGS, writeSync: calls.write };
  }

  /** @param {(...args: any[]) => unknown} call */
  static #withCallback(call) {
    return (/** @type {any[]} */ ...args) => {
      const callback = args.pop();
      let outcome;
      try {
        outcome = [null, call(...args)];
      } catch (error) {
        outcome = [error];
      }
      callback(...outcome);
    };
  }

  /**
   * @param {string} code
   * @returns {never}
   */
  static #fail(code) {
    throw { code };
  }

  /** @param {string} path from the root, which is also the working folder */
  static #clean(path) {
    const names = [];
    for (const name of path.split("/")) {
      if (name === "..") names.pop();
      else if (name && name !== ".") names.push(name);
    }
    return names.join("/");
  }

  /** @param {string} path */
  static #parentOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf("/")));
  }

  /** @param {DiskEntry} entry */
  static #describe({ inode, changed, bytes }) {
    const unused = { dev: 0, rdev: 0, uid: 0, gid: 0, nlink: 1, blksize: 4096, blocks: 0 };
    const times = { atimeMs: changed, mtimeMs: changed, ctimeMs: changed };
    return { ...unused, ...times, ino: inode, mode: bytes ? 0o100644 : 0o40755, size: bytes?.length ?? 0, isDirectory: () => !bytes };
  }

  /** @param {string} path */
  #find(path) {
    return this.#entries.get(path) ?? Disk.#fail("ENOENT");
  }

  /** @param {number} number */
  #file(number) {
    return this.#open.get(number) ?? Disk.#fail("EBADF");
  }

  /**
   * Lists all that lies below a folder, by its path from there.
   * @param {string} folder
   */
  #within(folder) {
    const start = folder && `${folder}/`;
    return [...this.#entries.keys()].filter((path) => path && path.startsWith(start)).map((path) => path.slice(start.length));
  }

  /**
   * @param {string} path
   * @param {Uint8Array} [bytes]
   */
  #add(path, bytes) {
    const entry = { inode: this.#nextNumber++, changed: Date.now(), bytes };
    this.#entries.set(path, entry);
    return entry;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} [bytes]
   */
  #create(path, bytes) {
    if (this.#entries.has(path)) Disk.#fail("EEXIST");
    if (this.#find(Disk.#parentOf(path)).bytes) Disk.#fail("ENOTDIR");
    return this.#add(path, bytes);
  }

  /**
   * @param {string} path
   * @param {number} flags
   */
  #openFile(path, flags) {
    const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_EXCL, O_DIRECTORY } = Disk.FLAGS;
    const creates = flags & O_CREAT && (flags & O_EXCL || !this.#entries.has(path));
    const entry = creates ? this.#create(path, new Uint8Array()) : this.#find(path);
    if (entry.bytes && flags & O_DIRECTORY) Disk.#fail("ENOTDIR");
    if (!entry.bytes && flags & (O_WRONLY | O_RDWR)) Disk.#fail("EISDIR");
    if (flags & O_TRUNC) entry.bytes = new Uint8Array();
    this.#open.set(this.#nextNumber, { path, entry, flags, position: 0, written: Boolean(creates || flags & O_TRUNC) });
    return this.#nextNumber++;
  }

  /** @param {number} number */
  #close(number) {
    const { path, entry, written } = this.#file(number);
    this.#open.delete(number);
    if (written && this.#entries.get(path) === entry) this.#onChange(path, entry.bytes);
  }

  /**
   * @param {number} number
   * @param {Uint8Array} into
   * @param {number | null} position
   */
  #read(number, into, position) {
    const file = this.#file(number);
    const from = position ?? file.position;
    const part = (file.entry.bytes ?? Disk.#fail("EISDIR")).subarray(from, from + into.length);
    into.set(part);
    if (position === null) file.position += part.length;
    return part.length;
  }

  /**
   * @param {number} number
   * @param {Uint8Array} bytes
   * @param {number | null} position
   */
  #write(number, bytes, position) {
    const file = this.#file(number);
    const old = file.entry.bytes ?? Disk.#fail("EISDIR");
    const from = file.flags & Disk.FLAGS.O_APPEND ? old.length : (position ?? file.position);
    const size = Math.max(old.length, from + bytes.length);
    let room = new Uint8Array(old.buffer);
    if (size > room.length) {
      room = new Uint8Array(2 * size);
      room.set(old);
    }
    room.set(bytes, from);
    Object.assign(file.entry, { bytes: room.subarray(0, size), changed: Date.now() });
    file.written = true;
    if (position === null) file.position = from + bytes.length;
    return bytes.length;
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #rename(from, to) {
    const [moved, replaced] = [this.#find(from), this.#entries.get(to)];
    if (from === to) return;
    if (this.#find(Disk.#parentOf(to)).bytes || (replaced?.bytes && !moved.bytes)) Disk.#fail("ENOTDIR");
    if (replaced && !replaced.bytes) Disk.#fail("EISDIR");
    for (const rest of ["", ...this.#within(from).map((path) => `/${path}`)]) {
      const entry = this.#find(from + rest);
      this.#entries.delete(from + rest);
      this.#entries.set(to + rest, entry);
      if (!entry.bytes) continue;
      this.#onChange(to + rest, entry.bytes);
      this.#onChange(from + rest);
    }
  }

  /** @param {string} path */
  #unlink(path) {
    if (!this.#find(path).bytes) Disk.#fail("EISDIR");
    this.#entries.delete(path);
    this.#onChange(path);
  }

  /** @param {string} path */
  #removeFolder(path) {
    if (this.#find(path).bytes) Disk.#fail("ENOTDIR");
    if (this.#within(path).length > 0) Disk.#fail("ENOTEMPTY");
    this.#entries.delete(path);
  }
}
