// The Web Worker in which an exported game's server runs. The page's first message starts it. Each later one
// brings the port of a connection.

importScripts(`wasm_exec.js${location.search}`);

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// Records is storage.Records in IndexedDB, which all of a game's tabs share.
class Records {
  static async open(id) {
    const request = indexedDB.open(`perilune/${id}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("records");
    return Object.assign(new Records(), { database: await settled(request) });
  }

  store(mode) { return this.database.transaction("records", mode).objectStore("records"); }

  async revision(store = this.store("readonly")) { return await settled(store.get("revision")) ?? 0; }

  async readAll() {
    const store = this.store("readonly");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    const { revision = 0, ...records } = Object.fromEntries(keys.map((key, i) => [key, values[i]]));
    return JSON.stringify({ revision, records });
  }

  async write(revision, changes) {
    const store = this.store("readwrite");
    if (await this.revision(store) !== revision) return false;
    for (const [key, value] of Object.entries(JSON.parse(changes))) {
      if (value === "") store.delete(key);
      else store.put(value, key);
    }
    store.put(revision + 1, "revision");
    return new Promise((resolve, reject) => {
      store.transaction.oncomplete = () => resolve(true);
      store.transaction.onabort = () => reject(store.transaction.error);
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

async function run({ module, mods, id, title, game, isStorageBlocked }) {
  self.host = {
    mods, title, game, fail,
    records: isStorageBlocked ? new Unkept() : await Records.open(id),
    saveLog: (inputLog) => postMessage({ inputLog }),
    listen(serve) {
      onmessage = (event) => serve(event.ports[0]);
      postMessage({ listening: true });
    },
  };
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw "it has crashed, and the browser's console says why";
}

onmessage = (event) => run(event.data).catch(fail);
