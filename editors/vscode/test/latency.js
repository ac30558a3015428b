// Times "sixer lsp" on a real source, which it does not change on disk:
//
//     node test/latency.js FILE [EDITS]
//
// Each edit puts a misspelt name at the end of the file, or takes it away. The time runs until the diagnostics of that
// version arrive. Then a burst of edits is sent with no pause. On Linux it also shows the server's memory, and its
// processor time, which other programs do not inflate.
const fs = require("node:fs");
const path = require("node:path");
const { Editor } = require("./client");

function processorTime(pid) {
  if (process.platform !== "linux") return NaN;
  const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  const millisecondsPerTick = 10;
  return (Number(user) + Number(system)) * millisecondsPerTick;
}

async function main(file, edits) {
  const editor = await Editor.start(path.dirname(path.resolve(file)));
  const name = path.basename(file);
  await editor.open(name);
  await editor.diagnostics(name);
  const end = editor.document(name).positionAt(Infinity);
  const toggle = (i) => editor.edit(name, { start: end, end: editor.document(name).positionAt(Infinity) },
    i % 2 === 0 ? `\n SEG.U latency\n ORG 0\n lda Misspelt${i}\n` : "");

  await new Promise((resolve) => setTimeout(resolve, 10_000)); // for the first plays to end
  const times = [];
  const processorBefore = processorTime(editor.server.pid);
  for (let i = 0; i < edits; i++) {
    const start = performance.now();
    await toggle(i);
    await editor.diagnostics(name);
    times.push(performance.now() - start);
    if (process.platform === "linux" && (i + 1) % Math.ceil(edits / 5) === 0) {
      const status = fs.readFileSync(`/proc/${editor.server.pid}/status`, "utf8");
      console.log(`after ${i + 1} edits: ${Math.round(/VmRSS:\s*(\d+)/.exec(status)[1] / 1024)} MB`);
    }
  }
  times.sort((a, b) => a - b);
  const at = (share) => `${times[Math.floor(share * (times.length - 1))].toFixed(1)} ms`;
  console.log(`median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`);
  console.log(`${((processorTime(editor.server.pid) - processorBefore) / edits).toFixed(1)} ms of processor time each`);

  for (let i = 0; i < 100; i++) await toggle(i);
  const sent = performance.now();
  await editor.diagnostics(name);
  console.log(`${(performance.now() - sent).toFixed(1)} ms after the last of 100 edits in a burst`);
  await editor.stop();
}

main(process.argv[2], Number(process.argv[3] ?? 100));
