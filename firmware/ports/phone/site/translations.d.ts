// The build writes translations.js from the `.po` files.

/** By language. `forms` has a digit for each count up to 199: which of a sentence's forms it takes. */
export const TRANSLATIONS: Record<string, { forms: string; sentences: Record<string, string[]> } | undefined>;
