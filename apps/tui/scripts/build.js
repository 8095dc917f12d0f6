// Bundles the command with all its libraries, so that the packed tarball installs alone.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BUNDLE } from "./bundle.js";

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build(BUNDLE);

const bundled = Object.keys(metafile.inputs).flatMap(
  (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
writeFileSync(
  "dist/LICENSES.txt",
  [...new Set(bundled)]
    .sort()
    .map(licenceOf)
    .join(`\n${"-".repeat(80)}\n`),
);
