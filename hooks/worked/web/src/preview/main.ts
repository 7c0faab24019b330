/** Under `serve`: put a draft in place of the page, which is quicker than a reload and keeps Python running. */

declare const document$: { next(page: Document): void };
declare global {
  interface Window {
    workedUpdate(): Promise<void>;
  }
}

const PARTS = ["[data-md-component=container]", "[data-md-component=header-topic]"];
const SEARCHING = "worked-searching";
const searchBox = document.querySelector<HTMLElement>("[data-md-component=search-query]");

/** Material reads the search index only when a page loads. */
function reloadToSearch(): void {
  sessionStorage.setItem(SEARCHING, "yes");
  location.reload();
}

async function showDraft(): Promise<boolean> {
  const path = location.pathname;
  const response = await fetch(path, { cache: "no-store" });
  if (!response.headers.has("Worked-Draft")) return false;
  const draft = new DOMParser().parseFromString(await response.text(), "text/html");
  // A parsed script would never run.
  const hasScripts = draft.querySelector('article script:not([type="application/json"])');
  if (hasScripts || path !== location.pathname) return false;
  const top = scrollY;
  document.title = draft.title;
  for (const part of PARTS) document.querySelector(part)?.replaceWith(draft.querySelector(part) ?? "");
  searchBox?.addEventListener("focus", reloadToSearch);
  document$.next(document);
  scrollTo({ top, behavior: "instant" });
  return true;
}

window.workedUpdate = async () => {
  if (await showDraft().catch(() => false)) return;
  location.reload();
  await new Promise(() => {});
};

if (sessionStorage.getItem(SEARCHING)) {
  sessionStorage.removeItem(SEARCHING);
  addEventListener("load", () => searchBox?.focus());
}

export {};
