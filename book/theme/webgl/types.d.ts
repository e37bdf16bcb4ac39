// What the scripts of the bridge share.

/** An OpenGL function. Its pointers are addresses, and what it returns becomes a number. */
type GlCall = (bridge: WebGlBridge, ...numbers: number[]) => unknown;

/** A kind of typed array. */
interface NumbersType<T> {
    new (buffer: ArrayBuffer, address: number, count: number): T;
    BYTES_PER_ELEMENT: number;
}

type Numbers = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

interface DrawCall {
    mode: number;
    /** The first vertex, or with indices the offset of the first in bytes. */
    first: number;
    count: number;
    /** The type of the indices, or 0 if there are none. */
    type: number;
    instances: number;
}

/** A shader, and its text as the program gave it. */
interface CompiledShader {
    object: WebGLShader;
    stage: number;
    text: string;
}

/** A uniform that the program has asked for, and the last call that set it. */
interface Uniform {
    name: string;
    location: WebGLUniformLocation;
    value?: { method: string; arguments: unknown[] };
}

interface LinkedProgram {
    object: WebGLProgram;
    shaders: CompiledShader[];
    /** The texts of those when it was linked. */
    vertex: string;
    fragment: string;
    /** By the location that the program was told. */
    uniforms: Uniform[];
    locations: Map<string, number>;
}

/** A failure to link has no stage and no text. */
interface Complaint {
    stage?: number;
    text?: string;
    log: string;
}

/** Stands between a program and framebuffer 0. */
interface Debugger {
    /** What is bound in its place. */
    screen: WebGLFramebuffer | null;
    /** Says whether it has dealt with a call. */
    intercepts(name: string, numbers: number[]): boolean;
    draw(call: DrawCall, issue: () => void): void;
}
