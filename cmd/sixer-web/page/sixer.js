// This loads the player, and does for it all that is the browser's own. The other side is internal/play/web.
"use strict";

(() => {
  // The build fills these in. A server that compresses does not tell the size that will arrive.
  const wasmSize = Number("WASM_SIZE");
  const builtInGames = "BUILT_IN_GAMES".split(" ");

  const largestFiles = 64 << 20;
  const mostFiles = 2000;
  const element = (id) => document.getElementById(id);

  const handlers = {};
  const tell = (event, detail = null) => handlers[event]?.(detail);
  const touches = [];

  // A Problem is shown to the user as it is.
  class Problem extends Error {
    constructor(heading, detail) {
      super(detail);
      this.heading = heading;
    }
  }

  function fail(heading, detail) {
    if (element("status").classList.contains("failed")) return; // the first failure is the cause of the rest
    element("status").hidden = false;
    element("status").classList.add("failed");
    element("focus-hint").hidden = true;
    element("heading").textContent = heading;
    element("detail").textContent = detail;
  }

  // A browser that refuses storage throws, even when localStorage is only named.
  function withStorage(use, otherwise) {
    try {
      return use(localStorage);
    } catch (error) {
      return otherwise(error);
    }
  }

  const refusal = (error) =>
    error.name === "QuotaExceededError" ? "The browser's storage for this site is full" : "The browser refuses storage";

  const storage = {
    check: () => withStorage((store) => store.getItem("") && null, refusal),
    get: (key) => withStorage((store) => store.getItem(key), () => null),
    set: (key, text) => withStorage((store) => store.setItem(key, text) ?? null, refusal),
    delete: (key) => withStorage((store) => store.removeItem(key), () => null),
    keys: () => withStorage(Object.keys, () => []),
  };

  function download(name, data) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async function setFullScreen(on) {
    if (on === Boolean(document.fullscreenElement)) return;
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      tell("problem", "The browser does not allow this page the full screen");
      tell("fullscreen", Boolean(document.fullscreenElement));
    }
  }

  // filesIn lists a dropped file, or those in a dropped folder, but for hidden ones such as .git.
  async function* filesIn(entry) {
    if (entry.isFile) {
      yield { name: entry.fullPath.slice(1), file: await new Promise((...ends) => entry.file(...ends)) };
      return;
    }
    const reader = entry.createReader();
    for (;;) {
      const batch = await new Promise((...ends) => reader.readEntries(...ends));
      if (batch.length === 0) return;
      for (const child of batch.filter(({ name }) => !name.startsWith("."))) yield* filesIn(child);
    }
  }

  const justFile = (file) => [{ name: file.name, file }];

  // openFiles reads lists of files, and gives them all to the player at once.
  async function openFiles(lists) {
    const files = [];
    let size = 0;
    try {
      for (const list of lists) {
        for await (const { name, file } of list) {
          size += file.size;
          if (size > largestFiles || files.length === mostFiles) {
            throw new Error(`the limit is ${mostFiles} files and ${largestFiles >> 20} MB at a time`);
          }
          files.push({ name, data: new Uint8Array(await file.arrayBuffer()) });
        }
      }
      if (files.length > 0) tell("files", files);
    } catch (error) {
      tell("problem", `That cannot be opened: ${error.message}`);
    }
    document.querySelector("canvas")?.focus();
  }

  function listen() {
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      addEventListener(type, (event) => {
        if (event.pointerType !== "mouse" && event.target.tagName === "CANVAS") touches.push(event);
      });
    }
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      event.stopPropagation(); // Ebiten's own reading of a drop has no limits
      const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
      openFiles(items.map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? filesIn(entry) : justFile(item.getAsFile());
      }));
    }, { capture: true });
    element("chooser").addEventListener("change", ({ target }) => {
      openFiles([...target.files].map(justFile));
      target.value = ""; // so that the same file can be chosen again
    });
    addEventListener("pagehide", () => tell("hidden"));
    document.addEventListener("visibilitychange", () => document.hidden && tell("hidden"));
    document.addEventListener("fullscreenchange", () => tell("fullscreen", Boolean(document.fullscreenElement)));
    document.addEventListener("pointerlockchange", () => document.pointerLockElement || tell("mousefreed"));
  }

  // A browser allows sound only after a key or a touch. oto asks for it whenever a key or a finger comes up, and fails
  // if more than one of its requests is answered. So this answers only the first, and also asks when a key goes down.
  function prepareSound() {
    if (!globalThis.AudioContext) return;
    globalThis.AudioContext = class extends AudioContext {
      resume() {
        const resumed = super.resume();
        if (this.wasAsked) return new Promise(() => {});
        this.wasAsked = true;
        return resumed;
      }
    };
    addEventListener("keydown", () => document.dispatchEvent(new Event("keyup")));
  }

  function checkBrowser() {
    if (typeof WebAssembly !== "object") {
      throw new Problem("This browser has no WebAssembly",
        "The player needs it. Turn it on in the browser's settings, or use a newer browser.");
    }
    if (!document.createElement("canvas").getContext("webgl2")) {
      throw new Problem("This browser has no WebGL 2",
        "The player draws with it. Turn on graphics acceleration in the browser's settings, or use another browser.");
    }
    if (location.protocol === "file:") {
      throw new Problem("This page needs a web server",
        "Browsers do not let a page that was opened as a file load the player. Serve its folder, and open it there.");
    }
  }

  // fetchOwn fetches a file of this site, and follows no redirect to another.
  async function fetchOwn(name) {
    const heading = `${name} cannot be fetched`;
    let url;
    try {
      url = new URL(name.replace(/[#?%]/g, encodeURIComponent), location.href);
    } catch {
      throw new Problem(heading, "That is not the name of a file.");
    }
    if (url.origin !== location.origin) {
      throw new Problem(heading, "This page loads files only from its own site. Put the file beside the page.");
    }
    const response = await fetch(url, { mode: "same-origin" }).catch(() => {
      throw new Problem(heading, "The site does not answer, or sends the browser on to another site.");
    });
    if (!response.ok) {
      throw new Problem(heading, `The site answers with status ${response.status}. ` +
        "Check that the file is beside the page, and that its name has the same capital letters.");
    }
    return response;
  }

  // counted returns a response's body, and calls a function with the number of bytes so far.
  function counted(response, count) {
    let bytes = 0;
    return response.body.pipeThrough(new TransformStream({
      transform(chunk, next) {
        bytes += chunk.length;
        count(bytes);
        next.enqueue(chunk);
      },
    }));
  }

  // fetchROM returns the game that the address or the page names, or null. A built-in game has no data.
  async function fetchROM() {
    const name = (new URLSearchParams(location.search).get("rom") ?? document.body.dataset.rom ?? "").trim();
    if (name === "") return null;
    if (builtInGames.includes(name.toLowerCase())) return { name };
    const heading = `${name} cannot be fetched`;
    const response = await fetchOwn(name);
    if (response.headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Problem(heading, "The site answers with a web page. Check that the file is beside this page.");
    }
    let size = 0;
    const body = counted(response, (bytes) => {
      size = bytes;
      if (size > largestFiles) throw new RangeError();
    });
    const data = await new Response(body).arrayBuffer().catch(() => {
      const tooLarge = size > largestFiles;
      throw new Problem(heading, tooLarge ? `The limit is ${largestFiles >> 20} MB.` : "The download broke off.");
    });
    return { name, data: new Uint8Array(data) };
  }

  async function fetchPlayer(go) {
    const body = counted(await fetchOwn("sixer.wasm"), (bytes) => {
      if (element("status").classList.contains("failed")) return;
      element("progress").value = bytes / wasmSize;
      element("detail").textContent = bytes < wasmSize ? `${Math.floor(100 * bytes / wasmSize)}%` : "Starting…";
    });
    // Not every server knows this type.
    const response = new Response(body, { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(response, go.importObject)).instance;
  }

  async function main() {
    checkBrowser();
    listen();
    prepareSound();
    const go = new Go();
    const [rom, instance] = await Promise.all([fetchROM(), fetchPlayer(go)]);
    globalThis.sixerPage = {
      rom, storage, download, setFullScreen, fail,
      on(event, handler) { handlers[event] = handler; },
      chooseFiles() { element("chooser").click(); },
      takeTouches() { return touches.splice(0); },
      started() {
        element("status").hidden = true;
        element("focus-hint").hidden = false;
      },
    };
    await go.run(instance);
    fail("The player has stopped", "Reload the page to start it again. The browser's console has the cause.");
  }

  main().catch((error) => fail(error.heading ?? "The player cannot start", error.message));
})();
