// Run and Debug, which need no launch.json.
const path = require("node:path");
const vscode = require("vscode");

const usualLaunch = { type: "sixer", request: "launch", name: "Debug the game", window: true };

exports.addRunning = (context, sixer) => {
  // gameInView returns the program of the file being edited. With no source, sixer asks the project file in cwd.
  async function gameInView(folder) {
    const document = vscode.window.activeTextEditor?.document;
    const program = document && (await sixer.programOf(document.uri));
    const source = program?.source ?? (document?.languageId === "dasm" ? document.uri.fsPath : undefined);
    return {
      source,
      variant: program ? program.variant : sixer.setting("variant"),
      cwd: source ? path.dirname(source) : (folder ?? vscode.workspace.workspaceFolders?.[0])?.uri.fsPath,
    };
  }

  async function run() {
    const { source, variant, cwd } = await gameInView();
    await vscode.workspace.saveAll();
    const args = ["run", ...(source ? [source] : []), ...(variant ? ["--variant", variant] : [])];
    const process = new vscode.ProcessExecution(sixer.setting("path"), args, { cwd });
    const task = new vscode.Task({ type: "process" }, vscode.TaskScope.Workspace, "run", "sixer", process);
    task.presentationOptions = { reveal: vscode.TaskRevealKind.Silent, clear: true };
    await vscode.tasks.executeTask(task);
  }

  async function resolveDebugConfiguration(folder, given) {
    const launch = given.request ? given : { ...usualLaunch, ...given };
    if (launch.program || launch.cwd) return launch;
    const { source, variant, cwd } = await gameInView(folder);
    return { program: source, variant, cwd, ...launch };
  }

  context.subscriptions.push(
    vscode.commands.registerCommand("sixer.run", run),
    vscode.commands.registerCommand("sixer.debug", () => vscode.debug.startDebugging(undefined, usualLaunch)),
    vscode.debug.registerDebugConfigurationProvider("sixer", { resolveDebugConfiguration }),
    // A manifest can only name a program inside its extension, so this names the one on the PATH.
    vscode.debug.registerDebugAdapterDescriptorFactory("sixer", {
      createDebugAdapterDescriptor: (session) =>
        new vscode.DebugAdapterExecutable(sixer.setting("path"), ["dap"], { cwd: session.workspaceFolder?.uri.fsPath }),
    }),
  );
};
