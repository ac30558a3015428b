// Holds the grammars to the scopes that VS Code's own tokenizer gives with them.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");
const { Editor } = require("./client");

const wasm = fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const registry = new textmate.Registry({
  onigLib: oniguruma.loadWASM(wasm).then(() => oniguruma),
  loadGrammar: async (scope) => require(`../syntaxes/${scope.replace("source.", "")}.tmLanguage.json`),
});

// tokens returns each token of some text that has a scope, as "text=scope", without the language's name.
async function tokens(language, text) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  const found = [];
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    for (const { startIndex, endIndex, scopes } of result.tokens.filter((token) => token.scopes.length > 1)) {
      found.push(`${line.slice(startIndex, endIndex)}=${scopes.at(-1).replace(`.${language}`, "")}`);
    }
  }
  return found;
}

const label = "entity.name.function.label";
const macro = "entity.name.function.macro";
const instruction = "keyword.other.instruction";
const control = "keyword.control.directive";
const data = "storage.type.directive";
const name = "variable.other";
const number = "constant.numeric";
const comment = "comment.line.semicolon";

const cases = {
  dasm: {
    "Start:\tLDA.w #$1F ; go": [
      `Start=${label}`, `LDA.w=${instruction}`, "#=keyword.operator", `$1F=${number}`, `; go=${comment}`,
    ],
    ".loop sta (row2),y": [`.loop=${label}`, `sta=${instruction}`, `row2=${name}`, "y=variable.language.index"],
    "rts": [`rts=${label}`],
    " bne 10$": ["bne=keyword.control.instruction", `10$=${name}`],
    " sta COLUBK": [`sta=${instruction}`, "COLUBK=support.type.register"],
    " sta MYCOLUBK": [`sta=${instruction}`, `MYCOLUBK=${name}`],
    " lda and": [`lda=${instruction}`, `and=${name}`],
    "LIVES=%0101": ["LIVES=variable.other.constant", `==${data}`, `%0101=${number}`],
    ' .byte ";é", \';': [`.byte=${data}`, '";é"=string.quoted.double', "';=string.quoted.single"],
    " include vcs.h": [`include=${control}`, "vcs.h=string.unquoted"],
    "#if DEBUG": [`if=${control}`, `DEBUG=${name}`],
    " MAC WAIT\n ldx {1}": [`MAC=${control}`, `WAIT=${macro}`, `ldx=${instruction}`, "{1}=variable.parameter"],
    " STAR_FIELD 3": [`STAR_FIELD=${macro}`, `3=${number}`],
    " hex 0a ff": [`hex=${data}`, `0a ff=${number}`],
    "/* a\n nop */ nop": [
      "/*=comment.block", " a=comment.block", " nop =comment.block", "*/=comment.block", `nop=${instruction}`,
    ],
  },
  sixtest: {
    "test a hit # why": ["test=keyword.control", "a hit =entity.name.function", "# why=comment.line.number-sign"],
    "  until [lives] within $10": [
      "until=keyword.control", `lives=${name}`, "within=keyword.other.clause", `$10=${number}`,
    ],
    'screen "a#b.png"': ["screen=keyword.other", '"a#b.png"=string.unquoted'],
    "power-on 3": ["power-on=keyword.other", `3=${number}`],
    "print run": ["print=keyword.other", `run=${name}`],
  },
};

for (const [language, lines] of Object.entries(cases)) {
  test(`the scopes of ${language}`, async () => {
    for (const [text, wanted] of Object.entries(lines)) assert.deepEqual(await tokens(language, text), wanted);
  });
}

test("the grammars have every word and register that the server completes", async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sixer"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, "a.asm"), " processor 6502\n include vcs.h\n \n lda \n");
  fs.writeFileSync(path.join(folder, "a.sixtest"), "\n");
  const editor = await Editor.start(folder);
  await editor.open("a.asm");
  await editor.open("a.sixtest");
  const offered = async (file, at) => (await editor.askAt("completion", file, at)).items;
  const words = await offered("a.asm", "\n ‸\n");
  const property = 10;
  const registers = (await offered("a.asm", "lda ‸")).filter((item) => item.kind === property);
  const commands = await offered("a.sixtest", "‸");
  await editor.stop();

  assert.ok(words.length > 100 && registers.length > 70 && commands.length > 25);
  for (const { label } of words) assert.match((await tokens("dasm", ` ${label}`))[0], /=(keyword|storage)/);
  for (const { label } of registers) assert.match((await tokens("dasm", ` lda ${label}`))[1], /=support/);
  for (const { label } of commands) assert.match((await tokens("sixtest", label))[0], /=keyword/);
});
