// The Web Worker in which an exported game's server runs. The page's first message starts it. Each later one
// brings the port of a connection, or asks for a flush.

importScripts(`wasm_exec.js${location.search}`);

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

const committed = (transaction) => new Promise((resolve, reject) => {
  transaction.oncomplete = resolve;
  transaction.onabort = () => reject(transaction.error);
});

const revisionOf = async (store) => await settled(store.get("revision")) ?? 0;

// Records is storage.Records in IndexedDB, which all of a game's tabs share.
class Records {
  constructor(name) { this.name = name; }

  async attempt(mode, use) {
    if (!this.database) {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("records");
      this.database = await settled(request);
    }
    return use(this.database.transaction("records", mode).objectStore("records"));
  }

  // transact tries again on a new connection, since Safari cuts those of a tab in the background.
  transact(mode, use) {
    return this.attempt(mode, use).catch(() => {
      this.database?.close();
      this.database = null;
      return this.attempt(mode, use);
    });
  }

  revision() { return this.transact("readonly", revisionOf); }

  readAll() {
    return this.transact("readonly", async (store) => {
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      const { revision = 0, ...records } = Object.fromEntries(keys.map((key, i) => [key, values[i]]));
      return JSON.stringify({ revision, records });
    });
  }

  write(revision, changes) {
    return this.transact("readwrite", async (store) => {
      if (await revisionOf(store) !== revision) return false;
      const entries = Object.entries(JSON.parse(changes));
      for (const [key, value] of entries) {
        if (value === "") store.delete(key);
        else store.put(value, key);
      }
      store.put(revision + 1, "revision");
      await committed(store.transaction);
      // Some games keep their runs in a store, and so make no save that the client would hear of.
      if (entries.some(([key, value]) => key.startsWith("store/") && value !== "")) postMessage({ stored: true });
      return true;
    });
  }
}

// Unkept stands in where the browser blocks the site's storage. The client tells the player of that.
class Unkept {
  writes = 0;
  async revision() { return this.writes; }
  async readAll() { return "{}"; }
  async write() { return ++this.writes > 0; }
}

const fail = (cause) => postMessage({ failure: String(cause) });

async function run({ module, mods, storage, title, game, isStorageBlocked }) {
  self.host = {
    mods, title, game, fail,
    records: isStorageBlocked ? new Unkept() : new Records(`perilune/${storage}`),
    saveLog: (inputLog) => postMessage({ inputLog }),
    listen(serve, flush) {
      onmessage = (event) => event.data === "flush" ? flush() : serve(event.ports[0]);
      postMessage({ listening: true });
    },
  };
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw "it has crashed, and the browser's console says why";
}

onmessage = (event) => run(event.data).catch(fail);
