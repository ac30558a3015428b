// Drives every feature of "sixer lsp", which must be on the PATH. The sources have tabs, CRLF line endings, a byte
// order mark, and characters that take one and two UTF-16 units before the names on their lines.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { Editor } = require("./client");

const files = {
  "sixer.toml": `source = "main.asm"\ninclude = ["inc"]\n[variants.pal]\ndefine = { PAL = 1 }\ntv = "pal60"\n`,
  "main.asm": `\tprocessor 6502
\tinclude vcs.h
\tinclude macro.h
\tinclude "défs.h"
\tseg.u ram
\torg $80
\tVARIABLE lives
score\tds 2
\tseg code
\torg $F000
; Runs once, at power-on.
Start\tSUBROUTINE
\tCLEAN_START
\tlda #SKY
\tsta COLUBK
Frame\tVERTICAL_SYNC
\tjsr Kernel
\tWAIT 3
\t/* 😀 é */ jmp Frame
\tinclude kernel.asm
Ship\t.byte $18, $3C
\t.byte %10000001
Shades\t.byte $44, SKY
Text\t.byte "😀é", <Ship
\torg $FFFC
\t.word Start, Start
`,
  "kernel.asm": `Kernel\tSUBROUTINE
\tldy #250
.loop\tsta WSYNC
\tlda Ship
\tsta GRP0
\tlda Shades
\tsta COLUP0
\tdey
\tbne .loop
Rest\tSUBROUTINE
\tldx #4
.loop\tsta WSYNC ; again
\tdex
\tbne .loop
\tIFCONST PAL
\tinc lives
\tENDIF
\trts
`,
  "inc/défs.h": `\uFEFFSKY = $84
\tMAC VARIABLE
{1}\tds 1
\tENDM
\tMAC WAIT
\tldx #{1}
.loop\tsta WSYNC
\tdex
\tbne .loop
\tENDM
`,
  "game.sixtest": `run 5\ntest alive\nexpect [lives] == 0 # é\ntest other\nhold fire\n`,
};

// session runs a test on a fresh copy of the project, with some of its files open.
function session(title, opened, body, { without, options } = {}) {
  test(title, { timeout: 300_000 }, async (t) => {
    const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "sixer lsp é#")));
    fs.mkdirSync(path.join(folder, "inc"));
    for (const [name, text] of Object.entries(files)) {
      if (name !== without) fs.writeFileSync(path.join(folder, name), text.replaceAll("\n", "\r\n"));
    }
    if (without) fs.renameSync(path.join(folder, "inc/défs.h"), path.join(folder, "défs.h"));
    const env = { ...process.env, HOME: folder, XDG_CACHE_HOME: folder, LocalAppData: folder };
    const editor = await Editor.start(folder, options, env);
    t.after(() => {
      editor.server.kill();
      fs.rmSync(folder, { recursive: true });
    });
    for (const name of opened) await editor.open(name);
    await body(editor);
    assert.equal(await editor.stop(), 0);
  });
}

const some = (list) => list.length > 0;
const none = (list) => list.length === 0;
const everything = { start: { line: 0, character: 0 }, end: { line: 1000, character: 0 } };

async function fix(editor, name, diagnostic) {
  const [action] = await editor.ask("codeAction", name, { range: diagnostic.range, context: { diagnostics: [] } });
  await editor.apply(action.edit);
}

async function hintsOf(editor, name) {
  const hints = await editor.ask("inlayHint", name, { range: everything });
  const before = ({ position: end }) => editor.document(name).getText({ start: { ...end, character: 0 }, end });
  return hints.map((hint) => `${before(hint).trim().replaceAll("\t", " ")} | ${hint.label.trim()}`);
}

session("diagnostics follow unsaved text, and their fixes mend it", ["main.asm"], async (editor) => {
  await editor.diagnostics("main.asm", none);
  const sound = editor.document("main.asm").getText();
  for (const [right, wrong, culprit, message] of [
    ["<Ship", "<Shp", "Shp", /Shp is not defined; did you mean Ship/],
    ["jmp Frame", "jmp Frme", "Frme", /did you mean Frame/],
    ["jsr", "jsrr", "jsrr", /not an instruction/],
    ["WAIT 3", "WIAT 3", "WIAT", /did you mean WAIT/],
  ]) {
    await editor.replace("main.asm", right, wrong);
    const [diagnostic] = await editor.diagnostics("main.asm", some);
    assert.match(diagnostic.message, message);
    assert.equal(editor.document("main.asm").getText(diagnostic.range), culprit);
    await fix(editor, "main.asm", diagnostic);
    assert.equal(editor.document("main.asm").getText(), sound);
    await editor.diagnostics("main.asm", none);
  }

  await editor.replace("main.asm", "#SKY", "5");
  await fix(editor, "main.asm", (await editor.diagnostics("main.asm", some))[0]);
  assert.match(editor.document("main.asm").getText(), /lda #5\r/);

  await editor.replace("main.asm", "WAIT 3", "WAIT SKYY");
  const [inMacro] = await editor.diagnostics("main.asm", some);
  assert.deepEqual(inMacro.range, editor.rangeOf("main.asm", "SKYY"));
  assert.equal(editor.show(inMacro.relatedInformation[0].location), "inc/défs.h:6:ldx #{1}");
});

session("files that are not open get diagnostics, and are watched", ["main.asm"], async (editor) => {
  await editor.replace("main.asm", "Shades\t", "Tints\t");
  const [diagnostic] = await editor.diagnostics("kernel.asm", some);
  assert.deepEqual(diagnostic.range, editor.rangeOf("kernel.asm", "Shades"));
  fs.writeFileSync(path.join(editor.folder, "kernel.asm"), files["kernel.asm"].replace("Shades", "Tints"));
  await editor.diagnostics("kernel.asm", none);

  fs.appendFileSync(path.join(editor.folder, "sixer.toml"), "colour = 3\n");
  assert.equal((await editor.diagnostics("sixer.toml", some))[0].range.start.line, 5);
});

session("the findings of check follow a save, and stay with their line", ["main.asm"], async (editor) => {
  await editor.replace("main.asm", "lda #SKY", "lda SKY&15");
  await editor.save("main.asm");
  const [finding] = await editor.diagnostics("main.asm", some);
  assert.deepEqual([finding.source, finding.code], ["sixer check", "undriven"]);
  await editor.replace("main.asm", "‸Start", "\r\n\r\n");
  const [moved] = await editor.diagnostics("main.asm", some);
  assert.deepEqual(moved.range, editor.rangeOf("main.asm", "lda SKY&15"));
  await fix(editor, "main.asm", moved);
  assert.match(editor.document("main.asm").getText(), /lda #SKY&15/);
  await editor.diagnostics("main.asm", none);
});

session("definitions and references are found despite errors", ["main.asm", "kernel.asm"], async (editor) => {
  await editor.replace("main.asm", "\tsta COLUBK", "\tsta (COLUBK\r\n\tlda missing");
  const definition = async (name, at) => (await editor.askAt("definition", name, at)).map((l) => editor.show(l));
  assert.deepEqual(await definition("main.asm", "jsr Ker‸nel"), ["kernel.asm:1:Kernel"]);
  assert.deepEqual(await definition("main.asm", "<‸Ship"), ["main.asm:22:Ship"]);
  assert.deepEqual(await definition("main.asm", "#‸SKY"), ["inc/défs.h:1:SKY"]);
  assert.deepEqual(await definition("main.asm", "‸WAIT"), ["inc/défs.h:5:WAIT"]);
  assert.deepEqual(await definition("main.asm", "kern‸el.asm"), ["kernel.asm:1:"]);
  assert.deepEqual(await definition("kernel.asm", "inc ‸lives"), ["main.asm:7:lives"]);
  assert.deepEqual(await definition("kernel.asm", "dex\r\n\tbne .l‸oop"), ["kernel.asm:12:.loop"]);
  assert.match((await definition("kernel.asm", "‸GRP0"))[0], /sixer\/include\/vcs.h:\d+:GRP0/);

  const references = async (name, at, includeDeclaration) =>
    (await editor.askAt("references", name, at, { context: { includeDeclaration } })).map((l) => editor.show(l));
  assert.deepEqual(await references("kernel.asm", "‸.loop", true), ["kernel.asm:3:.loop", "kernel.asm:9:.loop"]);
  assert.deepEqual(await references("main.asm", "‸Ship", false), ["kernel.asm:4:Ship", "main.asm:25:Ship"]);
  assert.equal((await editor.askAt("documentHighlight", "main.asm", "‸Start")).length, 3);

  const outline = async (name) =>
    (await editor.ask("documentSymbol", name)).map((s) => [s.name, ...(s.children ?? []).map((c) => c.name)].join(" "));
  assert.deepEqual(await outline("kernel.asm"), ["Kernel .loop", "Rest .loop"]);
  assert.deepEqual(await outline("inc/défs.h"), ["SKY", "VARIABLE", "WAIT .loop"]);
  assert.deepEqual(await outline("main.asm"), ["lives", "score", "Start", "Frame", "Ship", "Shades", "Text"]);
  const [found] = await editor.connection.sendRequest("workspace/symbol", { query: "kern" });
  assert.equal(editor.show(found.location), "kernel.asm:1:Kernel");
});

session("a rename changes all that it should and nothing else", ["main.asm", "kernel.asm"], async (editor) => {
  const rename = (name, at, newName) => editor.askAt("rename", name, at, { newName });
  assert.deepEqual(await editor.askAt("prepareRename", "main.asm", "li‸ves"), editor.rangeOf("main.asm", "lives"));
  await editor.apply(await rename("kernel.asm", "‸.loop", ".row"));
  await editor.apply(await rename("main.asm", "‸lives", "ships"));
  await editor.apply(await rename("main.asm", "‸Ship\t", "Boat"));
  await editor.apply(await rename("main.asm", "‸Frame", "Again"));
  await editor.apply(await rename("main.asm", "‸WAIT", "SKIP"));
  const renamed = (name) =>
    files[name].replace("\uFEFF", "").replaceAll("\n", "\r\n").replaceAll("lives", "ships").replaceAll("Ship", "Boat")
      .replaceAll("Frame", "Again").replaceAll("WAIT", "SKIP");
  assert.equal(editor.document("main.asm").getText(), renamed("main.asm"));
  assert.equal(editor.document("inc/défs.h").getText(), renamed("inc/défs.h"));
  const kernel = renamed("kernel.asm").replace(/\.loop(.*?)\.loop/s, ".row$1.row");
  assert.equal(editor.document("kernel.asm").getText(), kernel);

  await assert.rejects(rename("main.asm", "‸Boat", "Kernel"), /already defined, at kernel.asm:1/);
  await assert.rejects(rename("main.asm", "‸Boat", "two words"), /cannot be a name/);
  await assert.rejects(rename("kernel.asm", "‸.row", "row"), /another scope/);
  await assert.rejects(rename("kernel.asm", "‸GRP0", "Player"), /built-in vcs.h/);
  await editor.replace("inc/défs.h", "{1}\tds 1", "{1}\tds 1\r\n{1}End");
  await editor.replace("kernel.asm", "lda Boat", "lda shipsEnd");
  await assert.rejects(rename("main.asm", "‸ships", "men"), /would break kernel.asm:4/);
  await assert.rejects(rename("kernel.asm", "‸shipsEnd", "last"), /put together from parts at main.asm:7/);
});

session("completion knows the part of the line, and the scope", ["kernel.asm"], async (editor) => {
  async function offered(typed) {
    await editor.replace("kernel.asm", "‸\trts", `${typed}\r\n`);
    const { items } = await editor.askAt("completion", "kernel.asm", `${typed}‸\r\n\trts`);
    await editor.replace("kernel.asm", `${typed}\r\n\trts`, "\trts");
    return items.map((item) => item.label);
  }
  assert.deepEqual(await offered("\tsubr"), ["subroutine"]);
  assert.deepEqual(await offered("\tLDX"), ["LDX"]);
  assert.deepEqual(await offered("\t.by"), [".byte"]);
  assert.deepEqual(await offered("\tVARI"), ["VARIABLE"]);
  assert.deepEqual(await offered("\tsta COLUP"), ["COLUP0", "COLUP1", "COLUPF"]);
  assert.deepEqual(await offered("\tlda (scor"), ["score"]);
  assert.deepEqual(await offered("\tbne ."), [".loop"]);
  assert.deepEqual(await offered("Next SUBROUTINE\r\n\tbne ."), []);
  assert.deepEqual(await offered("\tnop ; sco"), []);
});

session("a hover explains symbols, instructions and registers", ["main.asm", "kernel.asm"], async (editor) => {
  const hover = async (name, at) => (await editor.askAt("hover", name, at))?.contents.value;
  assert.match(await hover("main.asm", ".word ‸Start"), /`Start` is at `\$F000`\n[^]*; Runs once/);
  assert.match(await hover("main.asm", "‸score"), /2 bytes of RAM at `\$81`/);
  assert.match(await hover("main.asm", "#‸SKY"), /`132` = `\$84` = `%10000100`/);
  const load = await hover("kernel.asm", "‸lda Ship");
  assert.match(load, /Load A[^]*Here: 4 cycles[^]*Flags: N Z[^]*`lda \(zp\),y` \| 2 \| 5/);
  assert.match(await hover("kernel.asm", "‸COLUP0"), /player 0[^]*\| 7-4 \| The hue/);
  assert.match(await hover("main.asm", "Ship\t.b‸yte"), /░░░██░░░\n░░████░░/);
  assert.equal(await hover("main.asm", "power‸-on"), undefined);

  const secondBank = "\torg $E000\r\n\trorg $D000\r\n\tnop\r\n\torg $F000\r\n\trorg $F000";
  await editor.replace("main.asm", "\torg $F000", secondBank);
  assert.match(await hover("main.asm", ".word ‸Start"), /is at `\$F000`, in bank 1/);
});

session("hints give timing, pixels and free memory", ["main.asm", "kernel.asm"], async (editor) => {
  const kernel = await hintsOf(editor, "kernel.asm");
  assert.ok(kernel.includes("sta GRP0 | 3 → 7, pixel -47"), kernel.join("\n"));
  assert.ok(kernel.includes("bne .loop | 2-3 → 18-19"), kernel.join("\n"));
  assert.ok(kernel.includes(".loop sta WSYNC | 3 → 8-23, 53 to spare"), kernel.join("\n"));

  const range = editor.rangeOf("kernel.asm", "GRP0\r\n\t");
  const [first, second] = await editor.ask("inlayHint", "kernel.asm", { range });
  assert.deepEqual([first.label.search(/\S/), second.label.search(/\S/)], [12, 10]); // so that they line up

  const main = await hintsOf(editor, "main.asm");
  assert.match(main[0], /^processor 6502 \| ROM 4\d+ of 4096 free, RAM 125 of 128 free$/);
  assert.deepEqual(main.slice(-2), ["Ship .byte $18, $3C | ░░░██░░░ ░░████░░", ".byte %10000001 | █░░░░░░█"]);
  const program = await editor.connection.sendRequest("sixer/program", { uri: editor.uriOf("inc/défs.h") });
  assert.deepEqual([path.basename(program.source), program.free], ["main.asm", main[0].split(" | ")[1]]);

  await editor.replace("kernel.asm", "\tdey", "\tcpy #9\r\n\tbcs .on\r\n\tSLEEP 56\r\n.on\tdey");
  await editor.replace("kernel.asm", "lda Ship", "lda $F0FF,y");
  const late = (await hintsOf(editor, "kernel.asm")).join("\n");
  assert.match(late, /^.loop sta WSYNC \| 3 → \d+-83, 7 over$/m);
  assert.match(late, /^lda \$F0FF,y \| 5\* → 5, crosses a page$/m);

  await editor.replace("kernel.asm", "\trts", "\trtz");
  assert.ok((await hintsOf(editor, "kernel.asm")).includes("sta GRP0 | 3"));
});

for (const variant of ["", "pal"]) {
  session(`colours have a picker in the palette of the variant "${variant}"`, ["main.asm"], async (editor) => {
    const colours = async (name) => await editor.ask("documentColor", name);
    const texts = async (name) => (await colours(name)).map(({ range }) => editor.document(name).getText(range));
    assert.deepEqual(await texts("main.asm"), ["SKY", "$44", "SKY"]);
    assert.deepEqual(await texts("inc/défs.h"), ["$84"]);
    const [sky, { color, range }] = await colours("main.asm");
    assert.equal(color.blue < color.green && color.green < color.red, variant === "pal"); // $44 is brown there
    const [same] = await editor.ask("colorPresentation", "main.asm", { color, range });
    assert.equal(same.label, "$44");
    const nearSky = { ...sky.color, red: sky.color.red + 0.01 };
    const [chosen] = await editor.ask("colorPresentation", "main.asm", { color: nearSky, range });
    assert.deepEqual(chosen.textEdit, { range, newText: "$84" });
  }, { options: { variant } });
}

session("with no project file, an included file finds its main source", ["kernel.asm"], async (editor) => {
  await editor.diagnostics("kernel.asm", none);
  assert.equal(editor.show((await editor.askAt("definition", "kernel.asm", "‸Ship"))[0]), "main.asm:21:Ship");
  fs.writeFileSync(path.join(editor.folder, "stray.asm"), "\tlda missing\n\tlda lost\n");
  await editor.open("stray.asm");
  const [note, ...more] = await editor.diagnostics("stray.asm", some);
  assert.match(note.message, /no program near this file includes it/);
  assert.deepEqual(more, []);
}, { without: "sixer.toml" });

session("scripts get diagnostics, completion and an outline", ["game.sixtest", "main.asm"], async (editor) => {
  await editor.diagnostics("game.sixtest", none);
  assert.deepEqual((await editor.ask("documentSymbol", "game.sixtest")).map((s) => s.name), ["alive", "other"]);
  assert.match((await editor.askAt("hover", "game.sixtest", "li‸ves")).contents.value, /1 byte of RAM at `\$80`/);
  const offered = async (at) => (await editor.askAt("completion", "game.sixtest", at)).items.map((item) => item.label);
  assert.deepEqual(await offered("expe‸ct"), ["expect"]);
  assert.ok((await offered("[liv‸es")).includes("lives"));
  assert.ok((await offered("hold fi‸re")).includes("fire"));

  await editor.replace("game.sixtest", "hold fire", "hlod fire\r\npress fier");
  await editor.replace("main.asm", "VARIABLE lives", "VARIABLE ships");
  const found = await editor.diagnostics("game.sixtest", (list) => list.length === 3);
  assert.deepEqual(found.map((d) => d.range.start.line + 1), [3, 5, 6]);
  assert.match(found[1].message, /did you mean hold/);
});
