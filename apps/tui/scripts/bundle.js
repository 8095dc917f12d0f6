// How esbuild bundles the command.
import { fileURLToPath } from "node:url";

// Ink reaches for React's developer tools only when DEV=true, and they are not installed.
const withoutDevtools = {
  name: "without-devtools",
  setup(plugin) {
    plugin.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: "" }));
  },
};

export const BUNDLE = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: { cli: "src/cli.ts", "solve-worker": "src/app/solve-worker.ts" },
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
};
