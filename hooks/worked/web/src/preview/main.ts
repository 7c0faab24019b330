/** Under `serve`: put a draft in place of the page, which is quicker than a reload and keeps Python running. */

declare const document$: { next(page: Document): void };
declare global {
  interface Window {
    workedUpdate(): Promise<void>;
  }
}

const CONTAINER = "[data-md-component=container]";

async function showDraft(): Promise<boolean> {
  const path = location.pathname;
  const response = await fetch(path, { cache: "no-store" });
  if (!response.headers.has("Worked-Draft")) return false;
  const draft = new DOMParser().parseFromString(await response.text(), "text/html");
  const [shown, next] = [document.querySelector(CONTAINER), draft.querySelector(CONTAINER)];
  // A parsed script would never run.
  const hasScripts = draft.querySelector('article script:not([type="application/json"])');
  if (!shown || !next || hasScripts || path !== location.pathname) return false;
  const top = scrollY;
  document.title = draft.title;
  shown.replaceWith(next);
  document$.next(document);
  scrollTo({ top, behavior: "instant" });
  return true;
}

window.workedUpdate = async () => {
  if (await showDraft().catch(() => false)) return;
  location.reload();
  await new Promise(() => {});
};

export {};
