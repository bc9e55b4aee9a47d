// The page's end of an exported game's server. The client calls start, isListening, failure and connect.

class OfflineServer {
  isListening = false;
  failure = "";
  inputLog = null; // of the last match that is over

  // The setup is the worker's first message. onStored is called when a mod's store has been written.
  constructor(script, setup, onStored) {
    Object.assign(this, { script, setup, onStored });
    this.start();
    // Either may be the last that a page does.
    document.addEventListener("visibilitychange", () => document.hidden && this.flush());
    addEventListener("pagehide", () => this.flush());
  }

  // start does nothing while the server runs. It outlasts each connection, so the game is loaded once.
  start() {
    if (this.worker && !this.failure) return;
    Object.assign(this, { isListening: false, failure: "", worker: new Worker(this.script) });
    this.worker.onerror = (event) => this.fail(event.message ?? "its script could not be downloaded");
    this.worker.onmessage = ({ data }) => {
      this.isListening ||= data.listening === true;
      this.inputLog = data.inputLog ?? this.inputLog;
      if (data.stored) this.onStored();
      if (data.failure) this.fail(data.failure);
    };
    this.worker.postMessage(this.setup);
  }

  fail(cause) {
    this.failure ||= cause;
    this.worker.terminate();
  }

  connect() {
    const channel = new MessageChannel();
    this.worker.postMessage(null, [channel.port2]);
    return channel.port1;
  }

  // flush has the server write what is waiting.
  flush() {
    if (this.isListening) this.worker.postMessage("flush");
  }

  // saveLog is for a modder at the browser's console.
  saveLog() {
    if (!this.inputLog) throw new Error("No match is over yet: leave this one first.");
    const link = document.createElement("a");
    Object.assign(link, { href: URL.createObjectURL(new Blob([this.inputLog])), download: "match.plog" });
    link.click();
  }
}
