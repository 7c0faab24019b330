/** Everyday words, and the terms that the course has for them. */

import { plain, terms } from "./words";

const TABLE: [everyday: string, terms: string][] = [
  ["col(umn)?s?|inputs?|variables?|attributes?|predictors?", "feature"],
  ["answers?|targets?|outcomes?|tag(s|ged|ging)?|ground truth", "label"],
  ["rows?|records?|samples?|observations?", "data point row"],
  ["spreadsheets?|csv|excel|files?", "table dataset"],
  ["ai|ml|artificial intelligence", "machine learning"],
  ["algorithms?|methods?", "model"],
  ["computers?", "machine program"],
  ["if statements?|if else|hard.?cod\\w+", "rules program"],
  ["categor(y|ies)", "class"],
  ["guess\\w*|forecast\\w*", "predict"],
  ["pictures?|photos?", "image"],
  ["empty|blanks?|nan|nulls?|holes?|n/a", "missing value"],
  ["fill(ing)? in", "imputation"],
  ["strings?|text|words?", "category encoding"],
  ["extreme|weird|strange|impossible|typos?", "outlier"],
  ["twice|repeated|copies|identical", "duplicate"],
  ["rescal\\w+|normali[sz]\\w+|units?|ranges?", "scale standardization"],
  ["preprocess\\w*|preparation", "pipeline"],
  ["too good|perfect\\w*|suspicious\\w*|cheat\\w*|peek\\w*", "leakage"],
  ["afterwards?|in advance|not known yet", "prediction time leakage"],
  ["memori[sz]\\w+|by heart|wiggl\\w+|too (complex|complicated)", "overfitting"],
  ["new data|unseen|real world", "generalization overfitting"],
  ["(test|validation) (\\w+ ){0,4}(lower|worse|drop\\w*)", "overfitting training gap"],
  ["too simple", "underfitting"],
  ["aside|hold(ing)? ?(out|back)|piles?", "split test set"],
  ["check\\w*|eval(uat\\w+)?", "test validation"],
  ["rare|unbalanced|lopsided|minority|fraud", "class imbalance"],
  ["false alarms?|wrongly flag\\w*", "false positive precision"],
  ["catch\\w*|miss(es|ed)?|overlook\\w*", "recall"],
  ["cut.?offs?|cut at", "threshold"],
  ["chances?|likel\\w+|odds", "probability"],
  ["sure|confident|overconfident|certain", "probability calibration"],
  ["how (far|much) off|mistakes?", "error"],
  ["dumb|naive|trivial|good (enough|score)", "baseline"],
  ["settings?|knobs?|options?|max_\\w+|n_estimators", "hyperparameter"],
  ["combinations?", "grid search"],
  ["coefficients?", "weight"],
  ["blows? up|explod\\w+|bigger (and bigger|every)", "diverge learning rate"],
  ["similar|closest|nearby", "nearest neighbors"],
  ["flow.?charts?", "decision tree"],
  ["xgboost|lightgbm|catboost", "gradient boosting"],
  ["(many|several|lots of) (\\w+ )?models", "ensemble"],
  ["useless|irrelevant|get rid", "remove selection"],
  ["matters? (the )?most|influen\\w+|drivers?|contribut\\w+", "importance"],
  ["explain\\w*|black box", "interpretation"],
  ["caus\\w+|correlat\\w+", "confounding"],
  ["(every|each) (time|run)|reproduc\\w+|rerun\\w*", "random seed"],
  ["luck\\w*|error bars?|significant\\w*|fluke", "confidence interval"],
  ["getting worse|over time|stale|outdated|degrad\\w+", "drift shift"],
  ["production|deploy\\w*|launch\\w*", "inference drift"],
  ["wom[ae]n|m[ae]n|gender|race|racist|sexist|discriminat\\w+|unfair", "fairness group slice"],
  ["dates?|future|chronolog\\w+", "time"],
  ["unlabell?ed|no (labels?|answers|targets?)|without (labels|answers)", "unsupervised"],
  ["segments?|personas?|find groups", "clustering"],
  ["trial and error|games?|robots?", "reinforcement"],
  ["chatbots?|chatgpt|llms?", "language model"],
  ["document\\w*|write down", "model card"],
  ["boss|business|client", "need decision"],
  ["terrible|awful|bad(ly)?|horrible", "poor worse"],
  ["huge|enormous|giant|big", "large"],
  ["tiny|little", "small"],
  ["pick\\w*|decide|(which|what) (model|algorithm|method)", "choose"],
  ["crash\\w*", "error"],
  ["forever|ages|slowly", "slow"],
  ["(loss|error) (goes|going|go|is not going) down|decreas\\w+", "loss falls descent"],
  ["(little|small|not enough|limited) (amount of )?data(set)?|few (rows|examples)", "small dataset cross-validation"],
  ["(bad\\w*|poor\\w*|low) (even )?on (both|everything|\\w+ (training|examples))", "underfitting"],
  ["(another|different|other) (hospital|city|country|shop|store|place|population)", "distribution shift"],
  ["random.state|42", "random seed"],
  ["low,? medium|small,? medium|ratings?|grades?|ranked", "ordinal order"],
];
const PATTERNS = TABLE.map(([everyday, known]) => [new RegExp(`\\b(?:${everyday})\\b`), terms(known)] as const);

/** An everyday phrase in a question: its own terms, and the course's. */
export interface Translation {
  said: string[];
  meant: string[];
}

export function translations(question: string): Translation[] {
  const text = plain(question);
  return PATTERNS.flatMap(([pattern, meant]) => {
    const match = pattern.exec(text);
    return match ? [{ said: terms(match[0]), meant }] : [];
  });
}
