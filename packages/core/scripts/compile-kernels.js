import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const OUTPUT = "src/generated/kernels.ts";
const KERNELS = {
  flood: "kernels/flood/index.ts",
  field: "kernels/field/index.ts",
  rectangles: "kernels/rectangles/index.ts",
  junctions: "kernels/junctions/index.ts",
  pack: "kernels/pack/index.ts",
  terrain: "kernels/terrain/index.ts",
  wide: "kernels/wide/index.ts",
  octile: "kernels/octile/index.ts",
  layers: "kernels/layers/index.ts",
  leaps: "kernels/leaps/index.ts",
  regions: "kernels/regions/index.ts",
  graph: "kernels/graph/index.ts",
};

/**
 * AssemblyScript asks for inlining with a decorator that TypeScript's tools cannot parse on a function,
 * so the kernels mark such functions with a comment instead.
 */
function readKernelFile(name) {
  return name.startsWith("kernels/")
    ? readFileSync(name, "utf8").replaceAll("/* inline */", "@inline")
    : null;
}

async function compile(entry) {
  let binary;
  const flags = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];
  const { error } = await asc.main([entry, "--outFile", "kernel.wasm", ...flags], {
    stderr: process.stderr,
    readFile: readKernelFile,
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw error;
  return Buffer.from(binary).toString("base64");
}

/** Names all that the kernels are made from. */
function stamp() {
  const hash = createHash("sha256")
    .update(asc.version)
    .update(readFileSync(new URL(import.meta.url)));
  for (const name of readdirSync("kernels", { recursive: true }).sort())
    if (name.endsWith(".ts")) hash.update(name).update(readFileSync(`kernels/${name}`));
  return `// ${hash.digest("hex")}\n`;
}

/** Writes each kernel as base64 text, so that core needs no loader, fetch or await. */
export async function compileKernels() {
  let source = stamp();
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, "utf8").startsWith(source)) return;
  for (const [name, entry] of Object.entries(KERNELS)) {
    source += `export const ${name}Kernel: string = "${await compile(entry)}";\n`;
  }
  mkdirSync("src/generated", { recursive: true });
  writeFileSync(OUTPUT, source);
}
