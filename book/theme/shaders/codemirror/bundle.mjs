// `npm run bundle` writes bundle.js and LICENSE.txt from the versions in package-lock.json.
// They are checked in, so that building the book needs only Rust.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

export const FOLDER = fileURLToPath(new URL(".", import.meta.url));
const ROOT = join(FOLDER, "../../../..");

/** The text of each of the two files. */
export async function bundle() {
    const { outputFiles, metafile } = await build({
        absWorkingDir: ROOT,
        entryPoints: [join(FOLDER, "exports.mjs")],
        bundle: true,
        minify: true,
        globalName: "CodeMirror",
        target: "es2022",
        metafile: true,
        write: false,
    });
    const folders = Object.keys(metafile.inputs).flatMap((file) => file.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
    const licences = [...new Set(folders)].sort().map((folder) => {
        const read = (/** @type {string} */ file) => readFileSync(join(ROOT, folder, file), "utf8");
        const { name, version } = JSON.parse(read("package.json"));
        return `${name} ${version}\n\n${read("LICENSE").trim()}\n`;
    });
    return { "bundle.js": outputFiles[0].text, "LICENSE.txt": licences.join("\n\n") };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    for (const [file, text] of Object.entries(await bundle())) writeFileSync(join(FOLDER, file), text);
}
