// node wasi.js PROGRAM.wasm FILE: runs a WebAssembly command on a file.
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { WASI } from "node:wasi";

const [program, file] = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args: [program, `/in/${basename(file)}`], preopens: { "/in": dirname(file) } });
const { instance } = await WebAssembly.instantiate(readFileSync(program), { wasi_snapshot_preview1: wasi.wasiImport });
process.exitCode = wasi.start(instance);
