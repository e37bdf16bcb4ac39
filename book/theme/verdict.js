// Judges a reply, and says something true about a wrong one.
/* global readReply */
/* exported judge */
"use strict";

/**
 * What the book's builder knows about a question.
 * @typedef {{numbers: number[], names: string[], slips: [number[], string][], tolerance: number}} NumbersKey
 * @typedef {NumbersKey | {bits: string} | {choice: number, labels: string[], retorts: string[]}} AnswerKey
 * @typedef {{kind: "right" | "wrong" | "unread", words: string}} Verdict
 */

/**
 * The reply to a choice is its label.
 * @type {(key: AnswerKey, reply: string) => Verdict}
 */
const judge = (() => {
    /** @type {Verdict} */
    const RIGHT = { kind: "right", words: "Right." };
    /** @type {(words: string) => Verdict} */
    const wrong = (words) => ({ kind: "wrong", words: `Not yet. ${words}` });
    /** @type {(words: string) => Verdict} */
    const unread = (words) => ({ kind: "unread", words });

    /** @type {(key: NumbersKey, yours: number[]) => Verdict} */
    function compare({ numbers: right, names, slips, tolerance }, yours) {
        /** @type {(one: number[], other: number[]) => boolean[]} */
        const matches = (one, other) => one.map((it, n) => Math.abs(it - other[n]) <= tolerance);
        /** @type {(change: (numbers: number[]) => number[]) => boolean} */
        const agreeAfter = (change) => matches(change(yours), change(right)).every(Boolean);
        const isGood = matches(yours, right);
        const good = isGood.filter(Boolean).length;
        if (good === right.length) return RIGHT;

        const slip = slips.find(([numbers]) => matches(yours, numbers).every(Boolean));
        if (slip) return wrong(slip[1]);
        if (matches(yours, right.map((it) => -it)).every(Boolean)) {
            const what = right.length === 1 ? "The size is right, but the sign is" : "The sizes are right, but the signs are";
            return wrong(`${what} reversed. Which way does each step go?`);
        }
        if (agreeAfter((numbers) => [...numbers].sort((one, other) => one - other))) {
            const fault = right.length === 2 ? "swapped" : "in the wrong places";
            return wrong(`Those are the right numbers, but ${fault}. The order is ${names.join(", ")}.`);
        }
        if (agreeAfter((numbers) => numbers.map(Math.abs))) {
            return wrong("The sizes are right. Check each sign.");
        }
        const isRounded = matches(yours, right.map((it) => Number(it.toFixed(1))));
        if (isGood.every((it, n) => it || isRounded[n])) {
            return wrong("That is right to one decimal place. Give two.");
        }
        const share = `${good} of the ${right.length} ${good === 1 ? "is" : "are"} right.`;
        return wrong(good ? share : "Try again, or unfold the working.");
    }

    /** @type {(key: NumbersKey, reply: string) => Verdict} */
    function judgeNumbers(key, reply) {
        const count = key.numbers.length;
        const readings = readReply(reply, key.names);
        const lists = readings.filter((it) => typeof it !== "string");
        const yours = lists.find((it) => it.length === count);
        if (yours) return compare(key, yours);
        const wanted = count === 1 ? "one number" : `${count} numbers`;
        const [first] = readings;
        return unread(
            typeof first === "string"
                ? `${first} Give ${wanted}, written like 3, −0.25 or 1/3.`.trim()
                : `This needs ${wanted}, and you have given ${first.length}.`,
        );
    }

    return (key, reply) => {
        if (reply.trim() === "") {
            return unread("choice" in key ? "Choose one first." : "Type an answer first.");
        }
        if ("choice" in key) {
            const chosen = key.labels.indexOf(reply);
            return chosen === key.choice ? RIGHT : wrong(key.retorts[chosen]);
        }
        if ("numbers" in key) return judgeNumbers(key, reply);
        const bits = reply.normalize("NFKC").replace(/0b|(?:out)?code|bits|[\s,.:=_()[\]]/gi, "");
        if (bits.length !== key.bits.length || /[^01]/.test(bits)) {
            return unread(`Give ${key.bits.length} bits, each 0 or 1.`);
        }
        return bits === key.bits ? RIGHT : wrong("Take the bits one at a time, in order.");
    };
})();
