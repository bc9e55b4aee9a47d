// Fetches the client with a loading bar, and starts it on this page's server.

const loading = document.getElementById("loading");
const bar = document.querySelector("progress");

function clientArguments() {
  const query = new URLSearchParams(location.search);
  const socket = new URL("ws", location.href);
  socket.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  const words = ["perilune", socket.href];
  for (const flag of ["room", "name"]) {
    if (query.has(flag)) words.push(`--${flag}=${query.get(flag)}`);
  }
  if (query.has("watch")) words.push("--watch");
  return words;
}

async function start() {
  const response = await fetch("perilune.wasm");
  if (!response.ok) throw new Error(await response.text());
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  }));
  const go = new Go();
  go.argv = clientArguments();
  const wasm = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  loading.hidden = true;
  await go.run(instance);
  throw new Error("it has stopped");
}

start().catch((error) => {
  document.querySelector("canvas")?.remove();
  loading.hidden = false;
  bar.hidden = true;
  document.getElementById("status").textContent = `The game cannot run: ${error.message}. It needs WebGL 2. Reload the page to try again.`;
});
