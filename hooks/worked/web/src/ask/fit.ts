/** Whether the course answers a question at all. */

import type { Fit } from "./types";

export interface Signs {
  /** The largest share of the question that one passage holds, and one page. */
  inPassage: number;
  inPage: number;
  /** The share of the question that is a page's title or alias. */
  named: number;
  /** The BM25 score of the closest phrasing. */
  phrasing: number;
  /** For each term, how many pages have it. */
  spread: number[];
}

const CLEARLY = { inPassage: 0.6, named: 0.5 };
/** A reader's story brings words that no page has, so no one sign decides. These were fitted to the tuning files. */
const WEIGHTS = { spread: 0.55, inPage: 0.8, named: 0.3 };
const LEAST = { close: 5.75, loose: 5.33 };

export function fitOf({ inPassage, inPage, named, phrasing, spread }: Signs): Fit {
  if (inPassage >= CLEARLY.inPassage || named >= CLEARLY.named) return "close";
  const usual = spread.reduce((sum, pages) => sum + Math.log1p(pages) / spread.length, 0);
  const evidence = Math.log1p(phrasing) + WEIGHTS.spread * usual + WEIGHTS.inPage * inPage + (named && WEIGHTS.named);
  return evidence >= LEAST.close ? "close" : evidence >= LEAST.loose ? "loose" : "none";
}
