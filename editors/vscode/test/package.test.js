const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { main, contributes } = require("../package.json");

test("vsce packages the extension, whole and with no warning", (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sixer"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const vsix = path.join(folder, "sixer.vsix");
  const run = spawnSync(`npm run package -- --out "${vsix}"`, { cwd: path.dirname(__dirname), shell: true });
  const output = `${run.stdout}${run.stderr}`;
  assert.equal(run.status, 0, output);
  assert.doesNotMatch(output, /warning/i);

  const packed = fs.readFileSync(vsix, "latin1"); // a zip file has its names in the clear
  const named = [...contributes.grammars.map((g) => g.path), ...contributes.languages.map((l) => l.configuration)];
  for (const file of [main, "LICENSE.txt", ...named]) assert.ok(packed.includes(`extension/${file}`), file);
});
