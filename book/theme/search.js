// Makes mdBook's search leave the page where it is, and find American spellings.
"use strict";

(() => {
    /** @type {[RegExp, string][]} */
    const BRITISH = [
        [/^(?:counter|anti)-?clock(?:wi?s?e?)?$|^ccw$/, "counter-clockwise"],
        [/center(ed|ing)$/, "centr$1"],
        [/(cent|met)er(s?)$/, "$1re$2"],
        [/(col|neighb|behavi|harb)or/, "$1our"],
        [/(?<=\w{3})([iy])z(?=[eia]|$)/, "$1s"],
        [/(label|model|travel)(?=ed|ing)/, "$1l"],
        [/gray/, "grey"],
        [/license/, "licence"],
        [/^disk/, "disc"],
    ];

    /** @param {string} word */
    function british(word) {
        return BRITISH.reduce((it, [from, to]) => it.replace(from, to), word.toLowerCase());
    }

    /**
     * The prose is British and the code is American, so both spellings are looked for.
     * @param {string} query
     */
    function inBothSpellings(query) {
        const words = query.toLowerCase().split(" ");
        return [...new Set([...words, ...words.map(british)])].join(" ");
    }

    function findBothSpellings() {
        const elasticlunr = Reflect.get(window, "elasticlunr");
        const { stemmer, Index: { prototype: index } } = elasticlunr;
        const { search } = index;
        index.search = function (/** @type {string} */ query, /** @type {object} */ options) {
            return search.call(this, inBothSpellings(query), options);
        };
        // mdBook picks each result's excerpt by stems, and marks the words in its link.
        elasticlunr.stemmer = (/** @type {string} */ word) => stemmer(british(word));
        new MutationObserver(() => {
            for (const link of results.querySelectorAll("a")) {
                const query = new URL(link.href).searchParams.get("highlight") ?? "";
                link.search = `highlight=${encodeURIComponent(inBothSpellings(query))}`;
            }
        }).observe(results, { childList: true });
    }

    /** The panel floats over the page, but mdBook scrolls to where it used to be. */
    function keepThePlace() {
        let before = 0;
        let wasOpen = false;
        for (const type of ["keydown", "click"]) {
            addEventListener(type, () => ([before, wasOpen] = [scrollY, isOpen()]), { capture: true });
            addEventListener(type, () => {
                if (!wasOpen && !isOpen()) return;
                if (scrollY !== before) scrollTo(scrollX, before);
                results.querySelector(".focus")?.scrollIntoView({ block: "nearest" });
            });
        }
        document.querySelector("main")?.addEventListener("pointerdown", () => {
            if (isOpen()) toggle.click();
        });
    }

    const [toggle, results] = ["mdbook-search-toggle", "mdbook-searchresults"].map(
        (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
    );
    const isOpen = () => toggle.getAttribute("aria-expanded") === "true";
    findBothSpellings();
    keepThePlace();
})();
