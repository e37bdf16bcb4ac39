// Reads a typed reply as numbers, in the order that the question wants them.
/* exported readReply */
"use strict";

/**
 * Each way to read a reply: its numbers, or else a sentence that says what is in the way.
 * There are two, since a comma may part two numbers or be a decimal point.
 * @type {(reply: string, names: string[]) => (number[] | string)[]}
 */
const readReply = (() => {
    /**
     * A label has the name of one of the question's numbers, and `index` is its subscript.
     * @typedef {{name: string, index: number}} Label
     * @typedef {number | Label | ","} Token
     */

    const DECIMAL = String.raw`(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
    const NUMBER = `(?<sign>[+-]?)(?:(?<digits>${DECIMAL})(?<times>\\*?pi\\b)?|(?<pi>pi\\b))` +
        `(?:/(?<below>${DECIMAL}))?(?:_?[fiu](?:8|16|32|64)\\b)?(?<unit>\\s*[%°])?`;

    /** @type {Record<string, string[]>} What else people call a number. */
    const ALIASES = {
        width: ["w", "wide", "across"],
        height: ["h", "high", "tall"],
        red: ["r"],
        green: ["g"],
        blue: ["b"],
        column: ["col", "x"],
        row: ["y"],
        levels: ["level"],
    };

    /** Words that leave the numbers as they are. Any other, such as "down" or "sqrt", may not. */
    const IDLE = new Set(
        `a about above after all also an and answer approx approximately are around at both border
        buffer by byte bytes camera centre center clip color colour column coordinates corner corners
        depth diffuse distance edge edges ends for from gl has higher in index indices is it its memory
        more n ndc new normal number of on p pixel pixels pivot point position px q rad radian radians
        rgb roughly second so space square t texel texels the then to total translate unit units up
        vec vector vertex vertices viewport window world`.split(/\s+/),
    );

    const SMALL = "zero one two three four five six seven eight nine ten".split(" ");
    const PARTS = ["half", "third", "quarter"];

    /** @param {string} reply */
    function normalise(reply) {
        return reply
            .replace(/(\d)([¼-¾⅐-⅞])/g, "$1?$2") // 1½ must not become 11/2.
            .replace(/[′’´`ᵀ]|\^T/g, "'")
            .replace(/º/g, "°")
            .normalize("NFKC")
            .toLowerCase()
            .replace(/[−–—]|\b(?:minus|negative)\b/g, "-")
            .replace(/⁄/g, "/")
            .replace(/π/g, "pi")
            .replace(/θ/g, "angle")
            .replace(/(?<=[a-z])\.(?=[a-z])/g, " ")
            .replace(/\s*\bper ?cent\b/g, "%")
            .replace(/(?<![a-z])deg(?:rees?)?\b/g, "°")
            .replace(/\b(?:a|one)[ -](half|third|quarter)\b/g, (_, it) => `1/${PARTS.indexOf(it) + 2}`)
            .replace(/[a-z]+/g, (word) => (SMALL.includes(word) ? `${SMALL.indexOf(word)}` : word))
            .replace(/([+-])\s+/g, "$1")
            .replace(/\s*([/*])\s*/g, "$1")
            .replace(/(\d)\s+pi\b/g, "$1pi")
            .replace(/[.!]\s*$/, "");
    }

    /**
     * The name that each word stands for. A name of several words answers to each of them
     * that no other name has.
     * @param {string[]} names
     */
    function vocabulary(names) {
        const words = names.flatMap((name) => {
            const isOwn = (/** @type {string} */ word) =>
                /^[a-z]+$/.test(word) && names.every((it) => it === name || !it.split(" ").includes(word));
            const all = [name, ...name.split(" ").filter(isOwn), ...(ALIASES[name] ?? [])];
            return all.map((word) => /** @type {const} */ ([word.replaceAll(" ", ""), name]));
        });
        return new Map(words);
    }

    /**
     * NaN if it is in degrees, and no angle is wanted.
     * @param {Record<string, string | undefined>} parts
     * @param {string[]} names
     */
    function valueOf({ sign, digits, times, pi, below, unit }, names) {
        const units = { "": 1, "%": 0.01, "°": names.includes("angle") ? Math.PI / 180 : NaN };
        const size = Number(digits ?? 1) * (times || pi ? Math.PI : 1) / Number(below ?? 1);
        return (sign === "-" ? -size : size) * Reflect.get(units, unit?.trim() ?? "");
    }

    /**
     * @param {string} text
     * @param {string[]} names
     * @returns {Token[] | string}
     */
    function tokenise(text, names) {
        const known = vocabulary(names);
        // "paddle 2" is a name and not a number, and "100 x 60" has no label in it.
        let plain = text.replace(/\bpaddle\s*(\d)(?:'s)?/g, (_, n) => (known.has(`paddle${n}`) ? "paddle" : "the"));
        if (!/(?<![a-z])y(?![a-z])/.test(plain)) plain = plain.replace(/(\d)\s*x\s*(?=\d)/g, "$1 ");
        const WORD = String.raw`(?<word>[a-z]+)(?<index>_\w+|\d(?='*\s*[=:({]))?'*(?<sets>\s*(?:=|:(?!:))\s*(?=[-+.\d]))?`;
        const scanner = new RegExp(`${NUMBER}|${WORD}|(?<comma>[,;])|[\\s()[\\]{}=:'×≈~>&]|->|→|(?<odd>.)`, "gy");
        /** @type {Token[]} */
        const tokens = [];
        let [endOfNumber, stray] = [-1, ""];
        for (const { 0: found, index: at, groups = {} } of plain.matchAll(scanner)) {
            const { digits, pi, word, index, sets, comma, odd } = groups;
            if (digits ?? pi) {
                // "5-2" is a sum, and not two numbers.
                if (at === endOfNumber) return "";
                tokens.push(valueOf(groups, names));
                endOfNumber = at + found.length;
            } else if (known.has(word)) {
                tokens.push({ name: known.get(word) ?? "", index: Number(index?.replace("_", "")) || 0 });
            } else if (word && (sets || !IDLE.has(word))) {
                // A title may stand before the whole answer; anywhere else it names a wrong thing.
                const isTitle = sets && tokens.length === 0 && (names.length === 1 || IDLE.has(word));
                if (!isTitle) stray ||= word;
            } else if (comma) {
                tokens.push(",");
            } else if (odd) {
                return "";
            }
        }
        return stray ? `The word “${stray}” is not one that this can read.` : tokens;
    }

    /**
     * Each number's label. With one for each, they may stand before, after or apart, as in
     * `(y, x) = (1, 2)`. With fewer, each must be alone with its number between commas.
     * @param {Token[]} tokens
     * @returns {(Label | undefined)[] | undefined}
     */
    function labelsOf(tokens) {
        /** @type {(part: Token[]) => [Label[], number[]]} */
        const sort = (part) => {
            // "diffuse term" is one label.
            const once = part.filter((it, n) => JSON.stringify(it) !== JSON.stringify(part[n - 1]));
            return [once.filter((it) => typeof it === "object"), part.filter((it) => typeof it === "number")];
        };
        const [labels, numbers] = sort(tokens);
        if (labels.length === numbers.length) return labels;
        /** @type {Token[][]} */
        const clauses = [[]];
        tokens.forEach((it) => (it === "," ? clauses.push([]) : clauses.at(-1)?.push(it)));
        const sorted = clauses.map(sort);
        if (sorted.some(([own, its]) => own.length > 0 && own.length !== its.length)) return undefined;
        return sorted.flatMap(([own, its]) => its.map((_, n) => own[n]));
    }

    /**
     * @param {string} text
     * @param {string[]} names
     */
    function read(text, names) {
        const tokens = tokenise(text, names);
        if (typeof tokens === "string") return tokens;
        const numbers = tokens.filter((it) => typeof it === "number");
        if (!numbers.every(Number.isFinite)) return "";
        if (numbers.length !== names.length || names.length === 1) return numbers;

        const unclear = `Give each number one name, or none. The names are ${names.join(", ")}.`;
        const labels = labelsOf(tokens);
        if (!labels) return unclear;
        // Labelled numbers take their places first, x1 before x2; the rest fill the gaps.
        const rank = (/** @type {number} */ n) => labels[n]?.index ?? Number.MAX_SAFE_INTEGER;
        const free = new Map(names.entries());
        const arranged = [...numbers];
        for (const n of [...numbers.keys()].sort((one, other) => rank(one) - rank(other))) {
            const [place] = [...free].find(([, name]) => name === (labels[n]?.name ?? name)) ?? [];
            if (place === undefined) return unclear;
            free.delete(place);
            arranged[place] = numbers[n];
        }
        return arranged;
    }

    return (reply, names) => {
        const text = normalise(reply);
        const lower = names.map((name) => name.toLowerCase());
        return [text, text.replace(/(\d),(\d)/g, "$1.$2")].map((it) => read(it, lower));
    };
})();
