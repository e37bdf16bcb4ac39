// Textures, and pixels on their way in and out. OpenGL converts between any two formats,
// and WebGL2 between almost none.
/* global GL, NUMBER_TYPES, callWebGl, lacks, sameCalls */
/* exported TEXTURE_CALLS, storageOf */
"use strict";

const [BGR, BGRA, DEPTH_COMPONENT32] = [0x80e0, 0x80e1, 0x81a7];
const [TEXTURE_BORDER_COLOR, CLAMP_TO_BORDER, TEXTURE_LOD_BIAS] = [0x1004, 0x812d, 0x8501];
const TEXTURE_SWIZZLES = [0x8e42, 0x8e43, 0x8e44, 0x8e45, 0x8e46];

/** @type {Record<number, string>} The channels of a pixel, in their order in memory. */
const CHANNELS = {
    [GL.RED]: "r", [GL.RG]: "rg", [GL.RGB]: "rgb", [GL.RGBA]: "rgba", [BGR]: "bgr", [BGRA]: "bgra",
    [GL.RED_INTEGER]: "r", [GL.RG_INTEGER]: "rg", [GL.RGB_INTEGER]: "rgb", [GL.RGBA_INTEGER]: "rgba",
    [GL.DEPTH_COMPONENT]: "r", [GL.DEPTH_STENCIL]: "r",
};

/**
 * An internal format, the format and type that WebGL2 takes for it, and the formats that it
 * stands in for. WebGL2 can neither draw into, nor make mipmaps of, most with three channels.
 */
const STORAGES = [
    [GL.R8, GL.RED, GL.UNSIGNED_BYTE, GL.RED],
    [GL.RG8, GL.RG, GL.UNSIGNED_BYTE, GL.RG],
    [GL.RGB8, GL.RGB, GL.UNSIGNED_BYTE, GL.RGB],
    [GL.RGBA8, GL.RGBA, GL.UNSIGNED_BYTE, GL.RGBA],
    [GL.SRGB8_ALPHA8, GL.RGBA, GL.UNSIGNED_BYTE, GL.SRGB8, GL.SRGB, /* SRGB_ALPHA */ 0x8c42],
    [GL.R16F, GL.RED, GL.FLOAT],
    [GL.R32F, GL.RED, GL.FLOAT],
    [GL.RG16F, GL.RG, GL.FLOAT],
    [GL.RG32F, GL.RG, GL.FLOAT],
    [GL.R11F_G11F_B10F, GL.RGB, GL.FLOAT],
    [GL.RGBA16F, GL.RGBA, GL.FLOAT, GL.RGB16F],
    [GL.RGBA32F, GL.RGBA, GL.FLOAT, GL.RGB32F],
    [GL.DEPTH_COMPONENT16, GL.DEPTH_COMPONENT, GL.UNSIGNED_INT],
    [GL.DEPTH_COMPONENT24, GL.DEPTH_COMPONENT, GL.UNSIGNED_INT, GL.DEPTH_COMPONENT, DEPTH_COMPONENT32],
    [GL.DEPTH_COMPONENT32F, GL.DEPTH_COMPONENT, GL.FLOAT],
    [GL.DEPTH24_STENCIL8, GL.DEPTH_STENCIL, GL.UNSIGNED_INT_24_8, GL.DEPTH_STENCIL],
];

/** @typedef {{format: number, type: number}} PixelLayout */

/** @type {WeakMap<WebGLTexture, PixelLayout | undefined>} What each texture takes. */
const textureLayouts = new WeakMap();

/**
 * How WebGL2 is to keep an internal format. One that is not in the table has no layout,
 * and its pixels are passed on as they are.
 * @param {number} asked
 * @returns {{stored: number, layout?: PixelLayout}}
 */
function storageOf(asked) {
    const row = STORAGES.find(([stored, , , ...others]) => stored === asked || others.includes(asked));
    return row ? { stored: row[0], layout: { format: row[1], type: row[2] } } : { stored: asked };
}

/**
 * Where the numbers of a picture lie, given the state that `PixelStorei` sets.
 * @param {WebGL2RenderingContext} gl
 * @param {"PACK" | "UNPACK"} way
 * @param {PixelLayout} layout
 * @param {number} width
 * @param {number} height
 */
function arrangementOf(gl, way, { format, type }, width, height) {
    const [numbers, channels] = [NUMBER_TYPES[type], CHANNELS[format]];
    if (!numbers || !channels) lacks(`pixels of format 0x${format.toString(16)} and type 0x${type.toString(16)}`);
    const [alignment, rowLength, skipRows, skipPixels] =
        ["ALIGNMENT", "ROW_LENGTH", "SKIP_ROWS", "SKIP_PIXELS"].map((name) => gl.getParameter(Reflect.get(GL, `${way}_${name}`)));
    const unit = Math.max(alignment / numbers.BYTES_PER_ELEMENT, 1);
    const stride = Math.ceil(((rowLength || width) * channels.length) / unit) * unit;
    /** @type {(x: number, y: number) => number} */
    const at = (x, y) => (y + skipRows) * stride + (x + skipPixels) * channels.length;
    const full = type === GL.FLOAT ? 1 : 256 ** numbers.BYTES_PER_ELEMENT - 1;
    return { numbers, channels, at, full, width, height, count: width && height && at(width, height - 1) };
}

/**
 * Copies pixels from one arrangement to another. A channel that was absent is 0, or for alpha 1.
 * @param {Numbers} source
 * @param {ReturnType<typeof arrangementOf>} from
 * @param {Numbers} target
 * @param {ReturnType<typeof arrangementOf>} to
 */
function convertPixels(source, from, target, to) {
    const scale = to.full / from.full;
    /** @type {(n: number) => number} */
    const fit = to.full === 1 ? (n) => n : (n) => Math.round(Math.min(Math.max(n, 0), to.full));
    for (const [n, channel] of [...to.channels].entries()) {
        const [place, absent] = [from.channels.indexOf(channel), channel === "a" ? to.full : 0];
        for (let y = 0; y < to.height; y++) {
            for (let x = 0; x < to.width; x++) {
                target[to.at(x, y) + n] = place < 0 ? absent : fit(source[from.at(x, y) + place] * scale);
            }
        }
    }
}

/**
 * The format, type and pixels to give WebGL2, for those that the program gave.
 * @param {WebGlBridge} bridge
 * @param {PixelLayout | undefined} wanted
 * @param {number[]} sides
 * @param {number[]} given
 */
function unpacked(bridge, wanted, [width, height, depth = 1], [format, type, at]) {
    const { gl } = bridge;
    if (gl.getParameter(GL.PIXEL_UNPACK_BUFFER_BINDING)) return [format, type, at];
    const layout = wanted ?? { format, type };
    if (!at) return [layout.format, layout.type, null];
    const from = arrangementOf(gl, "UNPACK", { format, type }, width, height * depth);
    const source = bridge.view(from.numbers, at, from.count);
    if (layout.format === format && (layout.type === type || type === GL.HALF_FLOAT)) return [format, type, source];
    if (![GL.UNSIGNED_BYTE, GL.UNSIGNED_SHORT, GL.FLOAT].some((it) => it === type)) {
        lacks(`a conversion of pixels from type 0x${type.toString(16)}`, "Give bytes or floats.");
    }
    const to = arrangementOf(gl, "UNPACK", layout, width, height * depth);
    const target = new to.numbers(to.count);
    convertPixels(source, from, target, to);
    return [layout.format, layout.type, target];
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} target
 */
function boundTexture(gl, target) {
    const bindings = {
        [GL.TEXTURE_2D]: GL.TEXTURE_BINDING_2D,
        [GL.TEXTURE_3D]: GL.TEXTURE_BINDING_3D,
        [GL.TEXTURE_2D_ARRAY]: GL.TEXTURE_BINDING_2D_ARRAY,
    };
    return gl.getParameter(Reflect.get(bindings, target) ?? GL.TEXTURE_BINDING_CUBE_MAP) ?? {};
}

/** @type {Record<string, GlCall>} */
const TEXTURE_CALLS = {
    ...sameCalls("TexImage2D TexImage3D", (name) => (bridge, target, level, asked, ...rest) => {
        const { stored, layout } = storageOf(asked);
        textureLayouts.set(boundTexture(bridge.gl, target), layout);
        const pixels = unpacked(bridge, layout, rest.slice(0, -4), rest.slice(-3));
        callWebGl(bridge.gl, name, target, level, stored, ...rest.slice(0, -3), ...pixels);
    }),
    ...sameCalls("TexSubImage2D TexSubImage3D", (name) => (bridge, target, level, ...rest) => {
        const region = rest.slice(0, -3);
        const layout = textureLayouts.get(boundTexture(bridge.gl, target));
        const pixels = unpacked(bridge, layout, region.slice(region.length / 2), rest.slice(-3));
        callWebGl(bridge.gl, name, target, level, ...region, ...pixels);
    }),
    ...sameCalls("TexParameterf TexParameteri TexParameterfv TexParameteriv", (name) => (bridge, target, what, given) => {
        const type = NUMBER_TYPES[name.endsWith("fv") ? GL.FLOAT : GL.INT];
        const [value] = name.endsWith("v") ? bridge.view(type, given, 1) : [given];
        if (what === TEXTURE_BORDER_COLOR || value === CLAMP_TO_BORDER) {
            lacks("a texture's border", "Use CLAMP_TO_EDGE, and test the coordinates in the shader.");
        }
        if (what === TEXTURE_LOD_BIAS) lacks("gl::TEXTURE_LOD_BIAS", "Give texture() a bias in the shader.");
        if (TEXTURE_SWIZZLES.includes(what)) lacks("a texture's swizzle", "Swizzle in the shader.");
        callWebGl(bridge.gl, name.replace(/v$/, ""), target, what, value);
    }),

    // WebGL2 reads all four channels, as bytes or as floats, whichever the picture holds.
    ReadPixels(bridge, x, y, width, height, format, type, at) {
        const { gl } = bridge;
        if (gl.getParameter(GL.PIXEL_PACK_BUFFER_BINDING)) return gl.readPixels(x, y, width, height, format, type, at);
        if (format === GL.DEPTH_COMPONENT) lacks("gl::ReadPixels of depths", "Draw them as colours first.");
        const to = arrangementOf(gl, "PACK", { format, type }, width, height);
        const target = bridge.view(to.numbers, at, to.count);
        const held = gl.getParameter(GL.READ_FRAMEBUFFER_BINDING) && gl.getFramebufferAttachmentParameter(
            GL.READ_FRAMEBUFFER, gl.getParameter(GL.READ_BUFFER), GL.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
        if (held === GL.INT || held === GL.UNSIGNED_INT) return gl.readPixels(x, y, width, height, format, type, target);
        const layout = { format: GL.RGBA, type: held === GL.FLOAT ? GL.FLOAT : GL.UNSIGNED_BYTE };
        const from = arrangementOf(gl, "PACK", layout, width, height);
        const source = new from.numbers(from.count);
        gl.readPixels(x, y, width, height, layout.format, layout.type, source);
        return convertPixels(source, from, target, to);
    },
};
