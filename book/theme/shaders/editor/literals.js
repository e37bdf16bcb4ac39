// The numbers and colours in a shader's text, and how a new value is written in their place.
/* global withoutComments */
/* exported numbersIn, colorsIn, writeNumber, sliderRange, colorToHex, writeColor */
"use strict";

/**
 * `step` is the least change that is worth making.
 * @typedef {{from: number, to: number, value: number, step: number, isWhole: boolean, suffix: string}} NumberLiteral
 * @typedef {{start: number, from: number, to: number, channels: number[], isLight: boolean}} ColorLiteral
 */

/**
 * The text with spaces in place of what has no number to play with.
 * @param {string} text
 */
function playableCode(text) {
    return withoutComments(text).replace(/#.*|\blayout\s*\(.*?\)/g, (fixed) => " ".repeat(fixed.length));
}

/**
 * A minus sign is part of a number unless it subtracts.
 * @param {string} text
 * @returns {NumberLiteral[]}
 */
function numbersIn(text) {
    const code = playableCode(text);
    return [...code.matchAll(/[A-Za-z_]\w*|(-?)((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(\w*)/g)].flatMap((found) => {
        const { 0: all, 1: minus, 2: digits, 3: suffix, index } = found;
        if (!digits || !/^[fFuU]?$/.test(suffix)) return [];
        const subtracts = minus && /[\w)\].]\s*$/.test(code.slice(Math.max(index - 40, 0), index).replace(/\breturn\s*$/, "("));
        const value = Number(subtracts ? digits : minus + digits);
        const [size, isWhole] = [Math.abs(value), /^\d+$/.test(digits)];
        const power = size > 0 && size < 0.1 ? Math.floor(Math.log10(size)) - 1 : Math.floor(Math.log10(Math.max(size, 1))) - 2;
        const step = isWhole ? 1 : 10 ** Math.max(power, -12);
        return Number.isFinite(value) ? [{ from: index + Number(Boolean(subtracts)), to: index + all.length, value, step, isWhole, suffix }] : [];
    });
}

/**
 * A float keeps its point, since WebGL2 takes no integer for one.
 * @param {NumberLiteral} literal
 * @param {number} value
 * @param {string} before The character in front of it.
 */
function writeNumber({ step, isWhole, suffix }, value, before) {
    if (/u/i.test(suffix)) value = Math.max(value, 0);
    const decimals = isWhole ? 0 : Math.max(-Math.round(Math.log10(step)), 1);
    const digits = value.toFixed(decimals).replace(/(\.\d+?)0+$/, "$1").replace(/^-(0(\.0)?)$/, "$1");
    // Two minus signs together would be a decrement.
    return (before === "-" && digits.startsWith("-") ? " " : "") + digits + suffix;
}

/** @param {NumberLiteral} literal */
function sliderRange({ value, step, isWhole }) {
    const size = Math.abs(value);
    const end = isWhole ? Math.max(10, 2 * size) : size <= 1 && step >= 0.01 ? 1 : Math.ceil(size / step / 10) * step * 20;
    return { min: String(value < 0 ? -end : 0), max: String(end), step: String(step) };
}

/**
 * A `vec3` or `vec4` of plain numbers from 0 to 1, unless it is plainly a direction. A shader
 * that ends by encoding as sRGB holds amounts of light, which a colour picker does not.
 * @param {string} text
 * @returns {ColorLiteral[]}
 */
function colorsIn(text) {
    const code = playableCode(text);
    const isLight = /srgb\s*\(/i.test(code);
    const number = "(?:\\d+\\.?\\d*|\\.\\d+)";
    const three = `${number}\\s*,\\s*${number}\\s*,\\s*${number}`;
    const pattern = new RegExp(`(normalize\\s*\\(\\s*)?\\b(vec[34]\\s*\\(\\s*)(${three})(?=\\s*(?:,\\s*${number}\\s*)?\\))`, "g");
    return [...code.matchAll(pattern)].flatMap(({ 1: direction, 2: head, 3: numbers, index: start }) => {
        const channels = numbers.split(",").map(Number);
        const from = start + head.length;
        return direction || channels.some((it) => it > 1) ? [] : [{ start, from, to: from + numbers.length, channels, isLight }];
    });
}

/** @param {ColorLiteral} color */
function colorToHex({ channels, isLight }) {
    const encode = (/** @type {number} */ n) => (n < 0.0031308 ? 12.92 * n : 1.055 * n ** (1 / 2.4) - 0.055);
    return `#${channels.map((n) => Math.round(255 * (isLight ? encode(n) : n)).toString(16).padStart(2, "0")).join("")}`;
}

/**
 * @param {ColorLiteral} color
 * @param {string} hex
 */
function writeColor({ isLight }, hex) {
    const decode = (/** @type {number} */ n) => (n < 0.04045 ? n / 12.92 : ((n + 0.055) / 1.055) ** 2.4);
    const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
    return channels.map((n) => (isLight ? decode(n) : n).toFixed(3).replace(/0{1,2}$/, "")).join(", ");
}
