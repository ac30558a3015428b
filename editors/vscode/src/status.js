// The status bar's free memory, and the language of included files whose names do not tell it.
const path = require("node:path");
const vscode = require("vscode");

exports.addStatus = (context, sixer) => {
  const item = vscode.window.createStatusBarItem("sixer.free", vscode.StatusBarAlignment.Right, 101);
  item.name = "sixer: Free Memory";
  const claimed = new WeakSet(); // so that the user can choose another language afterwards

  async function update() {
    const document = vscode.window.activeTextEditor?.document;
    const program = document?.uri.scheme === "file" && (await sixer.programOf(document.uri));
    if (document !== vscode.window.activeTextEditor?.document) return;
    if (!program) return item.hide();
    item.text = program.free || `$(error) ${path.basename(program.source)}`;
    item.tooltip = [`${program.source} ${program.variant}`, ...program.banks].join("\n");
    item.show();
    if (document.languageId !== "dasm" && !claimed.has(document)) {
      claimed.add(document);
      await vscode.languages.setTextDocumentLanguage(document, "dasm"); // such as a .h file, which is taken for C
    }
  }

  // A request makes the client send its edits at once, so this waits for a pause.
  let timer;
  function updateSoon() {
    clearTimeout(timer);
    timer = setTimeout(update, 300);
  }

  context.subscriptions.push(
    item,
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.workspace.onDidChangeTextDocument(updateSoon),
    vscode.languages.onDidChangeDiagnostics(updateSoon),
  );
  updateSoon();
};
