"""How often Ask finds a fitting page of the real course, beside Material's own search. `-s` prints the counts."""

from collections import Counter

import pytest
import yaml
from playwright.sync_api import expect

from support.courses import CHECKOUT

pytestmark = pytest.mark.whole_course

ASK = """async questions => {
    const search = await workedAsk(workedPassages);
    return questions.map(question => search(question).found.map(({ page }) => page.url));
}"""
FIT = "async questions => questions.map(await workedAsk(workedPassages)).map(({ fit }) => fit)"
LABELLED = ("tuning", "tuning-stories", "held-out", "independent", "unseen")
# Material's worker takes the index (message 0), then queries (2). It answers with one group of hits for each page.
MATERIAL = """async questions => {
    const worker = new Worker(JSON.parse(document.getElementById("__config").textContent).search);
    const send = (type, data) => new Promise(resolve => {
        worker.onmessage = message => resolve(message.data.data);
        worker.postMessage({ type, data });
    });
    const index = await (await fetch("../search/search_index.json")).json();
    await send(0, { ...index, options: { suggest: false } });
    const found = [];
    for (const question of questions) {
        found.push((await send(2, question)).items.map(([best]) => best.location.split("#")[0]));
    }
    return found;
}"""


def read(name):
    return yaml.safe_load((CHECKOUT / f"tests/course/ask/{name}.yml").read_bytes())


@pytest.fixture(scope="module")
def page(browser, site_url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site_url}ask/?q=overfitting")
        expect(page.locator(".we-ask__results li").first).to_be_visible()
        yield page


def in_top_three(page, search, labels):
    found = page.evaluate(search, list(labels))
    return sum(
        any(url.rstrip("/") in fitting for url in urls[:3])
        for urls, fitting in zip(found, labels.values(), strict=True)
    )


@pytest.mark.parametrize("name", LABELLED)
def test_a_fitting_page_is_in_the_top_three(page, name):
    labels = read(name)
    ours, materials = in_top_three(page, ASK, labels), in_top_three(page, MATERIAL, labels)
    print(f"{name}: Ask {ours}, Material {materials}, of {len(labels)}")
    assert ours / len(labels) >= 0.85
    assert ours > materials


@pytest.mark.parametrize("name", ["unrelated", "unseen-unrelated"])
def test_most_unrelated_questions_find_nothing(page, name):
    fits = Counter(page.evaluate(FIT, read(name)))
    print(f"{name}: {dict(fits)}")
    assert fits["none"] / fits.total() >= 0.8
    assert fits["close"] / fits.total() <= 0.1


def test_short_everyday_questions_are_not_taken_for_the_courses(page):
    questions = read("unrelated")[:16]
    fits = dict(zip(questions, page.evaluate(FIT, questions), strict=True))
    assert fits["best pizza in Rome"] == "none"
    assert Counter(fits.values())["close"] <= 2, fits


def test_a_loose_fit_is_called_one(page):
    questions = read("unrelated")
    box = page.get_by_label("Your question")
    box.fill(questions[page.evaluate(FIT, questions).index("loose")])
    box.press("Enter")
    expect(page.locator(".we-ask__status")).to_contain_text("Nothing fits this question closely")
    expect(page.locator(".we-ask__results li").first).to_be_visible()


def test_every_label_and_every_passage_names_a_place_that_exists(page, site):
    pages = page.evaluate("workedPassages")
    labels = {f"{name}/" for file in LABELLED for fitting in read(file).values() for name in fitting}
    assert labels - {each["url"] for each in pages} == set()
    for each in pages:
        anchors = {element["id"] for element in site.page(each["url"]).select("[id]")}
        assert {passage["anchor"] for passage in each["passages"]} - anchors <= {""}, each["url"]
