// The Testing view: an item for each .sixtest script, and under it one for each of its tests.
const { execFile } = require("node:child_process");
const path = require("node:path");
const vscode = require("vscode");

const scripts = "**/*.sixtest";

exports.addTesting = (context, sixer) => {
  const controller = vscode.tests.createTestController("sixer", "sixer");

  async function addScript(uri) {
    const textDocument = { uri: uri.toString() };
    const tests = await sixer.client.sendRequest("textDocument/documentSymbol", { textDocument }).catch(() => []);
    const script = controller.createTestItem(uri.toString(), vscode.workspace.asRelativePath(uri), uri);
    script.range = tests.length > 0 ? undefined : new vscode.Range(0, 0, 0, 0);
    for (const { name, range } of tests) {
      const test = controller.createTestItem(name, name, uri);
      test.range = sixer.client.protocol2CodeConverter.asRange(range);
      script.children.add(test);
    }
    controller.items.add(script);
  }

  async function addAll() {
    await Promise.all((await vscode.workspace.findFiles(scripts)).map(addScript));
  }

  async function runTests(request, token, flags) {
    const childrenOf = (items) => [...items].map(([, item]) => item);
    const leavesOf = (item) => {
      if (request.exclude?.includes(item)) return [];
      return item.children.size > 0 ? childrenOf(item.children).flatMap(leavesOf) : [item];
    };
    const tests = (request.include ?? childrenOf(controller.items)).flatMap(leavesOf);
    const run = controller.createTestRun(request);
    const stop = new AbortController();
    token.onCancellationRequested(() => stop.abort());
    tests.forEach((test) => run.enqueued(test));
    for (const test of tests) {
      if (!stop.signal.aborted) await runTest(run, test, sixer.setting("path"), flags, stop.signal);
    }
    run.end();
  }

  const profile = (label, isDefault, flags) =>
    controller.createRunProfile(label, vscode.TestRunProfileKind.Run, (r, t) => runTests(r, t, flags), isDefault);
  profile("Run", true, []);
  profile("Run and record the golden pictures", false, ["--update"]);
  controller.refreshHandler = addAll;

  const watcher = vscode.workspace.createFileSystemWatcher(scripts);
  watcher.onDidCreate(addScript);
  watcher.onDidChange(addScript);
  watcher.onDidDelete((uri) => controller.items.delete(uri.toString()));
  context.subscriptions.push(controller, watcher);
  addAll();
};

async function runTest(run, test, program, flags, signal) {
  const { dir: cwd, base: script } = path.parse(test.uri.fsPath);
  const name = `${script}: ${test.label}`.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const args = ["test", ...flags, ...(test.parent ? ["--run", `^${name}$`] : []), "--", script];
  const start = Date.now();
  run.started(test);
  const { error, output } = await new Promise((resolve) =>
    execFile(program, args, { cwd, signal, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ error, output: stdout + stderr }),
    ),
  );
  run.appendOutput(output.replaceAll("\n", "\r\n"), undefined, test);
  if (signal.aborted) return run.skipped(test);
  if (!error) return run.passed(test, Date.now() - start);
  const message = new vscode.TestMessage(output.replace(/^(FAIL|ERROR) .*\n\s*/, "") || error.message);
  const [, file, line] = /^\s*(.+\.sixtest):(\d+): /im.exec(output) ?? [];
  if (file) {
    message.location = new vscode.Location(vscode.Uri.file(path.resolve(cwd, file)), new vscode.Position(line - 1, 0));
  }
  if (error.code === 1) run.failed(test, message, Date.now() - start);
  else run.errored(test, message, Date.now() - start);
}
