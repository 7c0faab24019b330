/** One question: reading the answer, grading it, and showing the reasons. */

import { all, button, make, one, setEnabled } from "./dom";

/** Formulas are read as their LaTeX, since KaTeX writes each three times. */
function textOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const formula of all("we-math", copy)) formula.textContent = one("annotation", formula).textContent;
  return (copy.textContent ?? "").trim().replace(/\s+/g, " ");
}

/** What a typed number can mean. A comma separates thousands in some countries and decimals in others. */
function readings(typed: string): number[] {
  const text = typed.replace(/[\s%]/g, "").replace("−", "-");
  const grouped = /^[-+]?\d{1,3}(,\d{3})+(\.\d*)?$/.test(text) ? [text.replaceAll(",", "")] : [];
  return [...grouped, text.replace(",", ".")]
    .filter((each) => /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(each))
    .map(Number)
    .filter(Number.isFinite);
}

/** Whether a typed number rounds to the key as the page writes it. */
function matches(typed: string, key: string): boolean {
  const [value = Number.NaN] = readings(key);
  const [, decimals = "", exponent = "0"] = key.match(/^[^.e]*(?:\.(\d+))?(?:e([-+]\d+))?/) ?? [];
  const tolerance = 0.500001 * 10 ** (Number(exponent) - decimals.length);
  // A share may be typed as a percentage or as a decimal, whichever the key is.
  const scales = [1, 100 ** (Number(key.includes("%")) - Number(typed.includes("%")))];
  return readings(typed).some((number) => scales.some((scale) => Math.abs(number * scale - value) <= tolerance));
}

export class Question {
  readonly text: string;
  private readonly options: { item: HTMLElement; text: string; right: boolean }[];
  private readonly inputs: HTMLInputElement[];
  private readonly isNumber: boolean;
  private readonly verdict = make("p", { class: "we-verdict", role: "status" });
  private readonly check: HTMLButtonElement;
  private shown = "null";

  constructor(
    readonly element: HTMLElement,
    private readonly onAnswer: (given: string[], right: boolean) => void,
  ) {
    this.text = textOf(one("legend", element));
    this.isNumber = element.dataset.kind === "number";
    this.inputs = all(".we-options input, .we-number input", element);
    this.options = all(".we-options > li", element).map((item) => ({
      item,
      text: textOf(one(".we-option", item)),
      right: item.dataset.right === "true",
    }));
    for (const { item, text } of this.options) {
      // Not every browser takes a name from MathML, and an option may be nothing else.
      const formula = item.querySelector(".we-option we-math");
      const input = item.querySelector("input");
      if (input && formula?.textContent === one(".we-option", item).textContent) input.ariaLabel = text;
    }
    this.check = button("Check answer", () => this.submit());
    one(".we-reveal", element).replaceWith(make("div", { class: "we-toolbar" }, this.check, this.verdict));
    for (const input of this.inputs) input.addEventListener("keydown", ({ key }) => key === "Enter" && this.submit());
  }

  /** Null if there is no answer, or if the options have changed since it was given. */
  grade(given: string[] | null): boolean | null {
    if (!given || !this.fits(given)) return null;
    const judged = this.options.filter((option) => option.right || !this.isNumber);
    return judged.every((option) => this.picks(given, option.text) === option.right);
  }

  show(answer: string[] | null): void {
    const right = this.grade(answer);
    const given = right === null ? null : answer;
    if (this.shown === JSON.stringify(given)) return;
    this.shown = JSON.stringify(given);
    this.element.classList.toggle("we-answered", given !== null);
    this.verdict.textContent = right === null ? "" : right ? "Right." : "Not quite.";
    this.verdict.dataset.passed = String(right);
    setEnabled(this.check, given === null);
    for (const option of this.options) {
      const picked = given !== null && this.picks(given, option.text);
      option.item.classList.toggle("we-picked", picked);
      for (const input of all<HTMLInputElement>("input", option.item)) {
        input.checked = picked;
        input.disabled = given !== null;
      }
    }
    const [entry] = this.inputs;
    if (this.isNumber && entry) {
      entry.value = given?.[0] ?? "";
      entry.readOnly = given !== null;
    }
  }

  /** So that a second attempt cannot be answered from the positions. */
  shuffle(): void {
    const items = this.options.map(({ item }) => ({ item, rank: Math.random() })).sort((a, b) => a.rank - b.rank);
    one(".we-options", this.element).append(...items.map(({ item }) => item));
  }

  private fits(given: string[]): boolean {
    if (this.isNumber) return readings(given[0] ?? "").length > 0;
    return given.length > 0 && given.every((text) => this.options.some((option) => option.text === text));
  }

  private picks(given: string[], text: string): boolean {
    return this.isNumber ? matches(given[0] ?? "", text) : given.includes(text);
  }

  private submit(): void {
    if (this.shown !== "null") return;
    const given = this.isNumber
      ? this.inputs.map((input) => input.value)
      : this.options.filter(({ item }) => item.querySelector(":checked")).map(({ text }) => text);
    const right = this.grade(given);
    if (right === null) {
      this.verdict.textContent = this.isNumber ? "Type a number, such as 12.5." : "Choose an answer first.";
      return;
    }
    this.check.focus();
    this.onAnswer(given, right);
  }
}
