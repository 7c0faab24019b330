/** BM25 indexes of terms, and what can be asked of them. */

import MiniSearch from "minisearch";
import type { Translation } from "./everyday";
import { pairs, terms } from "./words";

const SHORTEST_CORRECTED = 6;
/** Indexing pauses this often, so that the page can respond. */
const WORK_MILLISECONDS = 40;
/** Pairs of words in these long fields would double the time to index, and find little more. */
const WITHOUT_PAIRS = ["text", "mentions", "cases"];

export async function indexOf<Field extends string>(
  boost: Record<Field, number>,
  documents: Record<NoInfer<Field>, string>[],
) {
  const index = new MiniSearch({
    fields: Object.keys(boost),
    tokenize: (text, field = "") => {
      const found = terms(text);
      return WITHOUT_PAIRS.includes(field) ? found : [...found, ...pairs(found)];
    },
    processTerm: (term) => term,
    searchOptions: { boost, tokenize: (term) => [term], bm25: { k: 1.2, b: 0.5, d: 0.3 } },
  });
  let paused = performance.now();
  for (const [id, fields] of documents.entries()) {
    index.add({ ...fields, id });
    if (performance.now() - paused > WORK_MILLISECONDS) {
      await new Promise((resume) => setTimeout(resume));
      paused = performance.now();
    }
  }
  return index;
}

/** The best, and each as a share of it. Term by term, since MiniSearch's bonus for many matches favors common words. */
export function scores(index: MiniSearch, weights: Map<string, number>) {
  const sums = new Map<number, number>();
  for (const [term, weight] of weights) {
    for (const { id, score } of index.search(term)) sums.set(id, (sums.get(id) ?? 0) + weight * score);
  }
  const best = Math.max(0, ...sums.values());
  return { best, of: (id: number) => best && (sums.get(id) ?? 0) / best };
}

function rarity(index: MiniSearch, holders: number): number {
  return Math.log(1 + index.documentCount / (1 + holders));
}

/** MiniSearch judges rarity field by field, so a word as common as "model" can pass for rare in a short field. */
export function byRarity(index: MiniSearch, weights: Map<string, number>): Map<string, number> {
  const factor = (term: string) => Math.sqrt(rarity(index, index.search(term).length));
  return new Map([...weights].map(([term, weight]) => [term, weight * factor(term)]));
}

/** The largest share of a question that one document holds. Rare words count most, and unknown ones most of all. */
export function coverage(index: MiniSearch, said: string[], translated: Translation[]): number {
  const held = new Map<number, number>();
  let whole = 0;
  for (const term of new Set(said)) {
    const forms = [term, ...translated.flatMap((each) => (each.said.includes(term) ? each.meant : []))];
    const ids = new Set<number>(forms.flatMap((form) => index.search(form).map(({ id }) => id)));
    const worth = rarity(index, ids.size);
    whole += worth;
    for (const id of ids) held.set(id, (held.get(id) ?? 0) + worth);
  }
  return whole && Math.max(0, ...held.values()) / whole;
}

/** A long word that the course lacks may be one letter away from a word that it has. */
export function corrected(index: MiniSearch, term: string): string {
  if (term.length < SHORTEST_CORRECTED || index.search(term).length) return term;
  return index.search(term, { fuzzy: 1 })[0]?.terms[0] ?? term;
}
