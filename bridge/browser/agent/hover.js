// What a page's style sheets say about hovering.

export const handCursors = new Set(["pointer", "grab", "move"]);

/** @typedef {{selector: string, hand: boolean}} HoverRule `selector` matches what the rule would on hover */
/** @type {WeakMap<CSSStyleSheet, {rules: number, found: HoverRule[]}>} */
const hoverRules = new WeakMap();

/**
 * A selector for the elements whose cursor becomes a hand on hover.
 * @param {Document | ShadowRoot} root
 */
export function hoverCursorSelector(root) {
  return hoverRulesIn(root)
    .filter((rule) => rule.hand)
    .map((rule) => rule.selector)
    .join(",");
}

/** @param {Document | ShadowRoot} root */
export const hoverRulesIn = (root) => [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(hoverRulesOf);

/**
 * @param {CSSStyleSheet} sheet
 * @returns {HoverRule[]}
 */
function hoverRulesOf(sheet) {
  let rules;
  try {
    rules = sheet.cssRules;
  } catch {
    return []; // another origin's sheet cannot be read
  }
  let known = hoverRules.get(sheet);
  if (known?.rules !== rules.length) {
    known = { rules: rules.length, found: search(rules, "") };
    hoverRules.set(sheet, known);
  }
  return known.found;

  /** @type {(rules: CSSRuleList, parent: string) => HoverRule[]} */
  function search(rules, parent) {
    return [...rules].flatMap((rule) => {
      if (rule instanceof CSSImportRule) return rule.styleSheet ? hoverRulesOf(rule.styleSheet) : [];
      if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) return [];
      if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? search(rule.cssRules, parent) : [];
      const selector = rule.selectorText.replaceAll("&", `:is(${parent})`);
      const nested = search(rule.cssRules, selector);
      if (!selector.includes(":hover")) return nested;
      const always = `:is(${selector.replaceAll(":hover", ":where(*)")})`;
      return [{ selector: always, hand: handCursors.has(rule.style.cursor) }, ...nested];
    });
  }
}
