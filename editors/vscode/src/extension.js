// This extension only connects VS Code to the sixer program: "sixer lsp", "sixer dap", "sixer run" and "sixer test".
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { addRunning } = require("./running");
const { addStatus } = require("./status");
const { addTesting } = require("./testing");

const setting = (name) => vscode.workspace.getConfiguration("sixer").get(name);

exports.activate = async (context) => {
  const server = { command: setting("path"), args: ["lsp"] };
  const client = new LanguageClient("sixer", server, {
    documentSelector: ["dasm", "sixtest"].map((language) => ({ scheme: "file", language })),
    initializationOptions: () => ({ variant: setting("variant") }),
  });
  const sixer = {
    setting,
    client,
    // programOf gives the main source of a file, its variant and its free memory, or null.
    programOf: (uri) => client.sendRequest("sixer/program", { uri: uri.toString() }).catch(() => null),
  };
  context.subscriptions.push(
    client,
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("sixer")) {
        server.command = setting("path");
        await (client.isRunning() ? client.restart().catch(askForPath) : offerReload());
      }
    }),
  );
  addRunning(context, sixer);
  await client.start().catch(askForPath);
  addStatus(context, sixer);
  addTesting(context, sixer);
};

function askForPath() {
  const message = `"${setting("path")} lsp" did not start. Put sixer on the PATH, or set sixer.path.`;
  vscode.window.showErrorMessage(message, "Open the Setting").then((chosen) => {
    if (chosen) vscode.commands.executeCommand("workbench.action.openSettings", "sixer.path");
  });
}

// A client that has failed to start cannot be started again.
async function offerReload() {
  if (await vscode.window.showInformationMessage("Reload the window to start sixer.", "Reload")) {
    await vscode.commands.executeCommand("workbench.action.reloadWindow");
  }
}
