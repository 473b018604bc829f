"""The smallest phones in a classroom, and what is really in view on them."""

import pytest
from playwright.sync_api import expect

SIZES = [(375, 553), (360, 640), (390, 720), (780, 360)]
PHONES = [
    {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
    for width, height in SIZES
]
TABLET = {**PHONES[0], "viewport": {"width": 768, "height": 1024}}
on_each_phone = pytest.mark.parametrize("phone", PHONES, ids=[f"{w}x{h}" for w, h in SIZES])

# A point just inside each corner, and the middle, must be on the screen with nothing over it.
FAULT = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    if (!width || !height) return "is not drawn";
    if (left < -1 || top < -1 || left + width > innerWidth + 1 || top + height > innerHeight + 1) {
        return `is off the screen at ${[left, top, width, height].map(Math.round)}`;
    }
    for (const [x, y] of [[0.2, 0.2], [0.8, 0.2], [0.5, 0.5], [0.2, 0.8], [0.8, 0.8]]) {
        const over = document.elementFromPoint(left + x * width, top + y * height);
        if (!element.contains(over)) return `is under ${over?.cloneNode().outerHTML}`;
    }
    return null;
}"""


def out_of_view(page, *selectors):
    """What is wrong with each of these, while the page is at its top."""
    page.evaluate("scrollTo(0, 0)")
    faults = []
    for selector in selectors:
        elements = page.locator(selector).all()
        found = [element.evaluate(FAULT) for element in elements] if elements else ["is missing"]
        faults += [f"{selector} {fault}" for fault in found if fault]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("the page scrolls sideways")
    return faults


# Cards overlap, so for them: those whose corner is off the screen, or under something else.
OUT_OF_SIGHT = """(elements) => elements.filter((element) => {
    const box = (element.querySelector(".corner") ?? element).getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint(box.x + box.width / 2, y));
    return !shows(box.top + 1) || !shows(box.bottom - 1);
}).map((element) => element.dataset.card ?? element.id)"""


def out_of_sight(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page.locator(selector).evaluate_all(OUT_OF_SIGHT)
