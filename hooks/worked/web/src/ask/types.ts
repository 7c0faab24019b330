/** What `export/passages.py` writes, and what the search gives back. */

export interface Passage {
  kind: "opening" | "section" | "question" | "mistake";
  anchor: string;
  heading: string;
  text: string;
}

export interface Page {
  url: string;
  title: string;
  kind: string;
  aliases: string[];
  /** How a beginner might describe what it answers. Never shown. */
  asked: string[];
  /** Its description and goals. */
  summary: string;
  /** The questions of its test, and the steps of its tour. */
  cases: string;
  /** The sentences that link to it. */
  mentions: string;
  passages: Passage[];
}

export interface Found {
  page: Page;
  passage: Passage;
}

export type Fit = "close" | "loose" | "none";
export type Search = (question: string) => { fit: Fit; found: Found[] };

declare global {
  interface Window {
    workedPassages: Page[];
    workedAsk(pages: Page[]): Promise<Search>;
  }
}
