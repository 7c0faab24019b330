/** Ranks passages by their own words and by those of their page, with BM25. */

import { type Translation, translations } from "./everyday";
import { fitOf } from "./fit";
import { byRarity, corrected, coverage, indexOf, scores } from "./indexes";
import type { Page, Search } from "./types";
import { pairs, terms } from "./words";

/** The fields of each index, and how much a word counts in each. */
const PASSAGE_FIELDS = { title: 1.5, heading: 1.5, text: 1 };
const PAGE_FIELDS = { title: 1.5, asked: 2, summary: 1, headings: 1, cases: 1, mentions: 1, text: 1 };
/** Beside 1 for a word of the question. */
const TERM_WEIGHTS = { translation: 1.2, pair: 0.2, aside: 0.5 };
/** Of a passage's own score, its page's, and that of the page's closest phrasing. */
const WEIGHTS = { passage: 0.5, page: 2.5, phrasing: 1.5, lesson: 1.05 };
/** A result with less than this share of the best score is left out. */
const WEAKEST = 0.4;
const MOST_RESULTS = 8;
const MOST_TERMS = 60;

/** A word outside `central` occurs only in passing, so it more likely tells the reader's story than their problem. */
function weigh(said: string[], translated: Translation[], central: Set<string>): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { meant } of translated) {
    for (const term of meant) weights.set(term, TERM_WEIGHTS.translation / Math.sqrt(meant.length));
  }
  for (const pair of pairs(said)) weights.set(pair, TERM_WEIGHTS.pair);
  for (const term of said) weights.set(term, central.has(term) ? 1 : TERM_WEIGHTS.aside);
  return weights;
}

export async function createSearch(pages: Page[]): Promise<Search> {
  const namesOf = (page: Page) => [page.title, ...page.aliases];
  const subjects = pages.flatMap(namesOf).map(terms);
  const central = new Set(
    pages
      .flatMap((page) => terms([...namesOf(page), page.summary, ...page.asked].join(" ")))
      .filter((term) => !/^\d/.test(term)),
  );
  const all = pages.flatMap((page, number) => page.passages.map((passage) => ({ page, passage, number })));
  const byPassage = await indexOf(
    PASSAGE_FIELDS,
    all.map(({ page, passage }) => ({
      ...passage,
      title: passage === page.passages[0] ? namesOf(page).join(" ") : "",
    })),
  );
  const byPage = await indexOf(
    PAGE_FIELDS,
    pages.map((page) => ({
      ...page,
      title: namesOf(page).join(" "),
      asked: page.asked.join(" "),
      headings: [...new Set(page.passages.map(({ heading }) => heading))].join(" "),
      text: page.passages.map(({ text }) => text).join(" "),
    })),
  );

  const phrasings = pages.flatMap((page, number) => page.asked.map((asked) => ({ asked, number })));
  const byPhrasing = await indexOf({ asked: 1 }, phrasings);

  return (question) => {
    const typed = terms(question).slice(0, MOST_TERMS);
    const said = typed.map((term) => corrected(byPage, term));
    const translated = translations(question);
    const weights = weigh(said, translated, central);
    const rare = byRarity(byPassage, weights);
    const [ofPassage, ofPage, ofPhrasing] = [
      scores(byPassage, weights),
      scores(byPage, rare),
      scores(byPhrasing, rare),
    ];
    const distinct = [...new Set(said)];
    const named = subjects.filter((name) => name.every((term) => weights.has(term)));
    const fit = fitOf({
      inPassage: coverage(byPassage, said, translated),
      inPage: coverage(byPage, said, translated),
      named: Math.max(0, ...named.map((name) => name.length)) / Math.max(1, distinct.length),
      phrasing: ofPhrasing.best,
      spread: distinct.map((term) => byPage.search(term).length),
    });
    if (fit === "none") return { fit, found: [] };

    const closest = new Map<number, number>();
    for (const [id, { number }] of phrasings.entries()) {
      closest.set(number, Math.max(closest.get(number) ?? 0, ofPhrasing.of(id)));
    }
    const ranked = all.flatMap(({ page, passage, number }, id) => {
      const own = ofPassage.of(id);
      const phrasing = closest.get(number) ?? 0;
      const favor = page.kind === "Lesson" ? WEIGHTS.lesson : 1;
      const score = favor * (WEIGHTS.passage * own + WEIGHTS.page * ofPage.of(number) + WEIGHTS.phrasing * phrasing);
      // A page that only its phrasings match is quoted from its start.
      return own || (phrasing && passage === page.passages[0]) ? [{ page, passage, score }] : [];
    });
    ranked.sort((first, second) => second.score - first.score);
    const least = WEAKEST * (ranked[0]?.score ?? 0);
    const seen = new Set<Page>();
    const found = ranked
      .filter(({ page, score }) => score >= least && !seen.has(page) && seen.add(page))
      .slice(0, MOST_RESULTS);
    return { fit, found };
  };
}
