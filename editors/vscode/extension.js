// A manifest can only name a program inside its extension, so this names the one on the PATH.
const vscode = require("vscode");

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("sixer", {
      createDebugAdapterDescriptor: (session) =>
        new vscode.DebugAdapterExecutable(vscode.workspace.getConfiguration("sixer").get("path"), ["dap"], {
          cwd: session.workspaceFolder?.uri.fsPath,
        }),
    }),
  );
};
