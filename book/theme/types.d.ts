// What head.hbs and the builder's tables, in xtask/book/src/lookups.rs, leave for the scripts.

/** The first block on the screen, how far down it starts, and which `details` are open. */
interface Place {
    block: number;
    top: number;
    unfolded: number[];
}

interface Window {
    savedPlace?: Place;
    /** What each question of each page is saved under. */
    questionIds: Record<string, string[]>;
    /** The HTML of a term and of its definition, by its anchor. Loaded on first use. */
    definitions?: Record<string, [string, string]>;
}
