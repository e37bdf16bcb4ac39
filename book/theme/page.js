// Small mendings of mdBook's page, and what the other scripts share.
/* exported PAGE_NAME, newElement */
"use strict";

/** Such as "ch05". A server may leave out the ".html", or the whole of "index.html". */
const PAGE_NAME = location.pathname.match(/([^/]+?)(\.html)?$/)?.[1] ?? "index";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function newElement(tag, properties = {}) {
    return Object.assign(document.createElement(tag), properties);
}

(() => {
    /** The book has a light theme and a dark one. */
    function trimThemes() {
        for (const name of ["rust", "coal", "ayu"]) {
            document.getElementById(`mdbook-theme-${name}`)?.parentElement?.remove();
        }
        document.getElementById("mdbook-theme-navy")?.replaceChildren("Dark");
    }

    /** mdBook opens the contents with a label, which no keyboard can reach. */
    function mendContentsButton() {
        const label = document.querySelector("label#mdbook-sidebar-toggle");
        if (!(label instanceof HTMLLabelElement)) {
            return;
        }
        const button = document.createElement("button");
        button.type = "button";
        button.className = label.className;
        button.title = button.ariaLabel = "Contents";
        button.setAttribute("aria-controls", "mdbook-sidebar");
        button.append(...label.childNodes);
        button.addEventListener("click", () => label.click());
        const follow = () => (button.ariaExpanded = label.ariaExpanded);
        new MutationObserver(follow).observe(label, { attributes: true });
        label.hidden = true;
        label.before(button);
    }

    /** Lets a screen reader find the bar and the search. */
    function nameLandmarks() {
        const set = (/** @type {string[]} */ ...[id, name, value]) =>
            document.getElementById(id)?.setAttribute(name, value);
        set("mdbook-menu-bar", "role", "banner");
        set("mdbook-search-wrapper", "role", "search");
        set("mdbook-searchbar", "aria-label", "Search this book");
        set("mdbook-searchbar", "aria-describedby", "mdbook-searchresults-header");
    }

    /** Says where the arrows at the foot of the page lead. */
    function nameNeighbours() {
        const contents = [...document.querySelectorAll("#mdbook-sidebar a")];
        for (const arrow of document.querySelectorAll("a.mobile-nav-chapters")) {
            const entry = contents.find((link) => address(link) === address(arrow));
            if (entry) {
                // A project's number, such as 13.1, would pass for a question's.
                const textContent = entry.textContent?.replace(/^\s*\w+\.\d+\. /, "") ?? "";
                arrow.append(newElement("span", { textContent }));
                arrow.ariaLabel += `: ${textContent}`;
            }
        }
    }

    /** @param {Element} link */
    function address(link) {
        return new URL(link.getAttribute("href") ?? "", location.href).href;
    }

    /** A screen reader names headers and links by their words, and maths has none. */
    function nameHeadersAndLinks() {
        for (const maths of document.querySelectorAll(":is(th, a) math")) {
            maths.setAttribute("aria-label", maths.textContent ?? "");
        }
        // Markdown has no way to leave a table's corner out.
        for (const header of document.querySelectorAll(".table-wrapper th:empty")) {
            header.replaceWith(document.createElement("td"));
        }
    }

    /** Lets the keyboard scroll whatever is too wide for the screen. */
    function reachWideBlocks() {
        const observer = new ResizeObserver((entries) => {
            for (const { target } of entries) {
                if (target.scrollWidth > target.clientWidth + 1) {
                    target.setAttribute("tabindex", "0");
                } else {
                    target.removeAttribute("tabindex");
                }
            }
        });
        const blocks = document.querySelectorAll(
            "pre > code, .display-maths, .table-wrapper",
        );
        // A block's content can widen when its font arrives.
        document.fonts.ready.then(() => blocks.forEach((it) => observer.observe(it)));
        for (const block of blocks) {
            // Otherwise the arrow keys would turn the page.
            block.addEventListener("keydown", (event) => {
                if (event instanceof KeyboardEvent && event.key.startsWith("Arrow")) {
                    event.stopPropagation();
                }
            });
        }
    }

    /** Where a lesson has a key that is also one of mdBook's shortcuts, it is the lesson's. */
    function yieldShortcuts() {
        const caps = document.querySelectorAll(".keys kbd, .demo-keys kbd");
        const keys = new Set([...caps].map((cap) => cap.textContent));
        const nameOf = (/** @type {string} */ key) => key.replace(/^(Key|Arrow)/, "").toLowerCase();
        // mdBook listens one step further up, on the document.
        document.documentElement.addEventListener("keydown", (event) => {
            const isShortcut = ["s", "ArrowLeft", "ArrowRight"].includes(event.key);
            const isTheirs = [event.key, event.code].some((key) => keys.has(nameOf(key)));
            if (isShortcut && isTheirs) event.stopPropagation();
        });
        const textContent = "A key that the chapter's demo uses does neither";
        document.querySelector("#mdbook-help-popup p + p")?.after(newElement("p", { textContent }));
    }

    yieldShortcuts();
    trimThemes();
    nameHeadersAndLinks();
    mendContentsButton();
    nameLandmarks();
    nameNeighbours();
    reachWideBlocks();
})();
