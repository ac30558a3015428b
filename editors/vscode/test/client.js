// An editor for tests, on Microsoft's protocol library. Its text model is Microsoft's too, so positions and edits are
// worked out by other code than the server's.
const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { createProtocolConnection } = require("vscode-languageserver-protocol/node");
const { TextDocument } = require("vscode-languageserver-textdocument");

exports.Editor = class Editor {
  #documents = new Map();
  #published = new Map();
  #events = new EventEmitter();

  static async start(folder, initializationOptions, env = process.env) {
    const editor = new Editor();
    editor.folder = folder;
    editor.server = spawn("sixer", ["lsp"], { cwd: folder, env, stdio: ["pipe", "pipe", "inherit"] });
    const connection = createProtocolConnection(editor.server.stdout, editor.server.stdin);
    editor.connection = connection;
    connection.onNotification("textDocument/publishDiagnostics", (params) => {
      editor.#published.set(editor.nameOf(params.uri), params);
      editor.#events.emit("news");
    });
    connection.onRequest("workspace/inlayHint/refresh", () => void editor.#events.emit("news"));
    connection.listen();
    const capabilities = { workspace: { inlayHint: { refreshSupport: true } } };
    await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities, initializationOptions });
    await connection.sendNotification("initialized", {});
    return editor;
  }

  // stop returns the server's exit status.
  async stop() {
    await this.connection.sendRequest("shutdown");
    const exited = once(this.server, "exit");
    await this.connection.sendNotification("exit");
    return (await exited)[0];
  }

  uriOf = (name) => pathToFileURL(path.resolve(this.folder, name)).href;
  nameOf = (uri) => path.relative(this.folder, fileURLToPath(uri)).replaceAll("\\", "/");

  document(name) {
    const read = () => fs.readFileSync(path.resolve(this.folder, name), "utf8").replace(/^\uFEFF/, "");
    return this.#documents.get(name) ?? TextDocument.create(this.uriOf(name), "dasm", 1, read());
  }

  open(name) {
    const document = this.document(name);
    this.#documents.set(name, document);
    const textDocument = { uri: document.uri, languageId: "dasm", version: 1, text: document.getText() };
    return this.connection.sendNotification("textDocument/didOpen", { textDocument });
  }

  // rangeOf finds some text. A ‸ in it marks the place for an empty range.
  rangeOf(name, marked) {
    const document = this.document(name);
    const text = marked.replace("‸", "");
    const start = document.getText().indexOf(text);
    if (start < 0) throw new Error(`${name} has no ${text}`);
    const mark = marked.indexOf("‸");
    const [from, to] = mark < 0 ? [start, start + text.length] : [start + mark, start + mark];
    return { start: document.positionAt(from), end: document.positionAt(to) };
  }

  edit(name, range, text) {
    const document = this.#documents.get(name);
    const contentChanges = [{ range, text }];
    TextDocument.update(document, contentChanges, document.version + 1);
    const textDocument = { uri: document.uri, version: document.version };
    return this.connection.sendNotification("textDocument/didChange", { textDocument, contentChanges });
  }

  replace = (name, old, text) => this.edit(name, this.rangeOf(name, old), text);

  async apply({ changes }) {
    for (const [uri, edits] of Object.entries(changes)) {
      const name = this.nameOf(uri);
      if (!this.#documents.has(name)) await this.open(name);
      for (const { range, newText } of edits.toReversed()) await this.edit(name, range, newText);
    }
  }

  save(name) {
    fs.writeFileSync(path.resolve(this.folder, name), this.document(name).getText());
    return this.connection.sendNotification("textDocument/didSave", { textDocument: { uri: this.uriOf(name) } });
  }

  ask = (method, name, params) =>
    this.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uriOf(name) }, ...params });

  askAt = (method, name, marked, params) =>
    this.ask(method, name, { position: this.rangeOf(name, marked).start, ...params });

  // until returns the first true result of a function, which it tries again after each message from the server.
  async until(attempt) {
    for (;;) {
      const news = once(this.#events, "news");
      const result = await attempt();
      if (result) return result;
      await news;
    }
  }

  // diagnostics waits for those of the file's present version that satisfy a condition.
  diagnostics = (name, isWanted = () => true) =>
    this.until(() => {
      const published = this.#published.get(name);
      const isCurrent = published && published.version === this.#documents.get(name)?.version;
      return isCurrent && isWanted(published.diagnostics) && published.diagnostics;
    });

  // show gives a location as "file:line:text".
  show({ uri, range }) {
    const name = this.nameOf(uri);
    return `${name}:${range.start.line + 1}:${this.document(name).getText(range)}`;
  }
};
