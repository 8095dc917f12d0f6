// Bundles the command with all its libraries, so that the packed tarball installs alone.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const entries = { cli: "src/cli.ts", "solve-worker": "src/app/solve-worker.ts" };

// Ink reaches for React's developer tools only when DEV=true, and they are not installed.
const withoutDevtools = {
  name: "without-devtools",
  setup(plugin) {
    plugin.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: "" }));
  },
};

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file))),
  outdir: "dist",
  bundle: true,
  // Each dynamic import is a chunk of its own: Ink alone would take a plain command past 64 MiB.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Ink's layout engine would `fetch` its own embedded WebAssembly, and so load all of Node's HTTP client.
  define: { "process.env.NODE_ENV": '"production"', fetch: "undefined" },
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module";\nconst require = createBundleRequire(import.meta.url);',
  },
  plugins: [withoutDevtools],
  // Core's entries import each of their shared chunks, also those that they take nothing from.
  logOverride: { "ignored-bare-import": "silent" },
  // Node holds all the text that it loads.
  minifyWhitespace: true,
  metafile: true,
});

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
