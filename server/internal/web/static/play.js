// Fetches the client with a loading bar, starts it, and says why if it cannot run. It serves both a server's page,
// and that of an exported game, which brings a server of its own.

const loading = document.getElementById("loading");
const bar = document.querySelector("progress");
const reload = "Reload the page to try again.";
const { id, game, storage, stamp = "" } = loading.dataset; // only an export has them
const owner = id ? "the game's maker" : "the server's host";
const report = `Reload the page to go on, and pass this message to ${owner}.`;
const keptOutput = 20000;
const gzipMark = 0x1f;

// Failure is a cause in words for the player, what they can do, and what a host would need to know.
class Failure extends Error {
  constructor(cause, advice, details = "") {
    super(cause);
    Object.assign(this, { advice, details });
  }
}

function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Failure("A browser does not run this game from a folder on the disk.",
      "Put the files on a web host. To try them here, run python3 -m http.server in their folder.");
  }
  if (typeof WebAssembly !== "object") {
    throw new Failure("This browser has no WebAssembly, which the game needs.",
      "A strict security setting may have switched it off. Allow it for this site, or use another browser.");
  }
  const probe = document.createElement("canvas");
  let refusal = "";
  probe.addEventListener("webglcontextcreationerror", (event) => { refusal = event.statusMessage; });
  const context = probe.getContext("webgl2");
  if (!context) {
    throw new Failure("This browser gives the page no WebGL 2, which the game needs.",
      "Switch on graphics acceleration in its settings, or use another browser.", refusal);
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  if (typeof Go !== "function") {
    throw new Failure("The game could not be downloaded.", reload, "wasm_exec.js did not load");
  }
}

async function request(name) {
  const response = await fetch(name + stamp).catch((error) => {
    throw new Failure("The game could not be downloaded: the server does not answer.", reload, error.message);
  });
  if (!response.ok) {
    throw new Failure(`The game could not be downloaded: the server answered with status ${response.status}.`,
      reload, `${name}: ${await response.text()}`);
  }
  return response.body;
}

async function readAll(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer().catch(() => { throw cutShort(); }));
}

// download moves the bar.
async function download(name) {
  return readAll((await request(name)).pipeThrough(new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  })));
}

function cutShort() {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  return new Failure(`The download was cut short, after ${megabytes(bar.value)} of ${megabytes(bar.max)} MB.`,
    `Check your connection. ${reload}`);
}

async function compile(name) {
  let bytes = await download(name);
  if (bytes[0] === gzipMark) { // some hosts have the browser unpack a .gz file, and some do not
    bytes = await readAll(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    // A proxy may end a download early without any error.
    if (!id && bytes.length < bar.max) throw cutShort();
    throw new Failure("This browser could not start the game.", reload, String(error));
  }
}

// isStorageBlocked asks what the client asks before it warns the player. IndexedDB would not say: Chromium gives
// the same UnknownError for a site that is blocked as for a disk that has failed.
function isStorageBlocked() {
  try {
    localStorage.getItem("perilune");
    return false;
  } catch {
    return true;
  }
}

// keepStorage asks the browser not to clear the site's storage when it is short of space. Firefox puts that to the
// player, so it is called only once there is a save to lose, and asks once.
let keeping;
function keepStorage() {
  keeping ??= navigator.storage?.persist?.().catch(() => false);
}

async function startOfflineServer() {
  const [module, mods] = await Promise.all([compile("offline.wasm.gz"), download("mods.zip")]);
  const setup = { module, mods, storage, game, title: document.title, isStorageBlocked: isStorageBlocked() };
  return new OfflineServer(`worker.js${stamp}`, setup, keepStorage);
}

// AssetCache keeps what servers have sent, by hash. It is in IndexedDB, since a page on plain HTTP has no
// CacheStorage. If the browser blocks that or it fails, the assets are just fetched again.
class AssetCache {
  static keptBytes = 256e6;
  static patience = 3000; // milliseconds, since a browser may never answer

  unwritten = new Map();
  database = AssetCache.open();

  static open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("perilune-assets", 1);
      request.onupgradeneeded = () => ["files", "uses"].map((name) => request.result.createObjectStore(name));
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    }).catch(() => null);
  }

  // transact tries again on a new connection, since Safari cuts those of a tab in the background.
  transact(mode, use) {
    return this.attempt(mode, use).catch(() => {
      this.database.then((old) => old?.close());
      this.database = AssetCache.open();
      return this.attempt(mode, use);
    });
  }

  // attempt gives a function both stores, and settles once all that it has asked of them is done.
  async attempt(mode, use) {
    const transaction = (await this.database).transaction(["files", "uses"], mode);
    const result = use(transaction.objectStore("files"), transaction.objectStore("uses"));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return result;
  }

  async read(spaced) {
    const hashes = spaced.split(" ");
    const reading = this.transact("readonly", (files) => hashes.map((hash) => files.get(hash))).catch(() => []);
    const late = new Promise((resolve) => setTimeout(resolve, AssetCache.patience, []));
    const found = (await Promise.race([reading, late])).map((request) => request.result);
    this.transact("readwrite", (files, uses) => {
      found.forEach((bytes, i) => bytes && uses.put({ hash: hashes[i], size: bytes.length, at: Date.now() }, hashes[i]));
      uses.getAll().onsuccess = (event) => AssetCache.prune(files, uses, event.target.result);
    }).catch(() => {});
    return found;
  }

  static prune(files, uses, all) {
    let bytes = 0;
    for (const { hash, size } of all.sort((a, b) => b.at - a.at)) {
      bytes += size;
      if (bytes > AssetCache.keptBytes) [files, uses].forEach((store) => store.delete(hash));
    }
  }

  // write gathers those of one frame in one transaction.
  write(hash, bytes) {
    if (this.unwritten.set(hash, bytes).size > 1) return;
    setTimeout(() => {
      const written = this.unwritten;
      this.unwritten = new Map();
      this.transact("readwrite", (files, uses) => written.forEach((data, key) => {
        files.put(data, key);
        uses.put({ hash: key, size: data.length, at: Date.now() }, key);
      })).catch(() => {});
    });
  }
}

// guardGamepads is for a frame or a site that is denied them. The browser then throws, which would end the client.
function guardGamepads() {
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}

// A player whose tab is in the background would be seated in a match that they cannot see.
async function shown() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

// recordOutput returns what gives the latest of all that the client has printed.
function recordOutput() {
  const decoder = new TextDecoder();
  const write = fs.writeSync;
  let output = "";
  fs.writeSync = (descriptor, bytes) => {
    output = (output + decoder.decode(bytes, { stream: true })).slice(-keptOutput);
    return write(descriptor, bytes);
  };
  return () => output;
}

// explainExit finds the cause in what the client printed last: Go's report of a crash, or its own of an error.
function explainExit(output) {
  const crash = output.match(/^(?:panic|fatal error): (.*)[^]*/m);
  if (crash) return new Failure(`The game has crashed: ${crash[1]}`, report, crash[0]);
  const errors = [...output.matchAll(/^[\w-]+: (.*)/gm)];
  return new Failure(`The game has stopped: ${errors.at(-1)?.[1] ?? "it gave no reason"}`, report);
}

async function run() {
  checkBrowser();
  guardGamepads();
  const go = new Go();
  const socket = new URL("ws", location.href);
  socket.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  go.argv = id ? [id] : ["perilune", socket.href];
  const [client, brand, offline] = await Promise.all([
    compile(id ? "perilune.wasm.gz" : "perilune.wasm"),
    request("brand.zip").then(readAll),
    id && startOfflineServer(),
  ]);
  window.perilune = { brand, offline, keepStorage, assets: new AssetCache() };
  const instance = await WebAssembly.instantiate(client, go.importObject);
  await shown();
  const output = recordOutput();
  loading.hidden = true;
  await go.run(instance);
  throw explainExit(output());
}

function showFailure(error) {
  const failure = error instanceof Failure ? error : new Failure(`The game has crashed: ${error}`, report, error.stack);
  const panel = document.getElementById("failure");
  if (!panel.hidden) return; // the first failure is the cause of the others
  document.querySelector("canvas")?.remove();
  document.getElementById("cause").textContent = failure.message;
  document.getElementById("advice").textContent = failure.advice;
  document.getElementById("details").textContent = failure.details;
  document.getElementById("progress").hidden = true;
  document.getElementById("reload").onclick = () => location.reload();
  panel.hidden = false;
  loading.hidden = false;
}

run().catch(showFailure);

// A trap in the WebAssembly, such as running out of memory, ends the client without settling go.run.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showFailure(event.error);
});
