// Joins the extension and the language client into out/extension.js, and gathers their licences in LICENSE.txt.
const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");

const { metafile } = esbuild.buildSync({
  entryPoints: ["src/extension.js"],
  outfile: "out/extension.js",
  platform: "node",
  external: ["vscode"],
  bundle: true,
  minify: true,
  metafile: true,
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((file) => file.match(/^.*node_modules\/[^/]+/) ?? []));
const licences = [fs.readFileSync("../../LICENSE", "utf8")];
for (const folder of packages) {
  const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  licences.push(`The extension includes ${path.basename(folder)}:\n\n${fs.readFileSync(`${folder}/${file}`, "utf8")}`);
}
fs.writeFileSync("LICENSE.txt", licences.join("\n\n"));
