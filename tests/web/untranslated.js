// Selectors for ESLint's no-restricted-syntax, which find text that would not be translated.

const TRANSLATION = "CallExpression[callee.name=/^t[nxr]?$/]";
/** A capitalised word, or a word beside a space. Ids, classes and paths have neither. */
const WORDS = String.raw`/(^|[\s“(])[A-Z][a-z]+($|[\s.,:?!…’])|(^|\s)[a-z]{2,}[.,:]?\s|\s[a-z]{2,}[.?!]?$/`;
const TAKES_CODE =
  "/^(closest|find|get|guards|matches|querySelector|querySelectorAll|startsWith)$/";

/** Where a string is for the program, and no player reads it. */
const CODE = [
  `${TRANSLATION} > .arguments`,
  `CallExpression[callee.name=${TAKES_CODE}] > .arguments`,
  `CallExpression[callee.property.name=${TAKES_CODE}] > .arguments`,
  "BinaryExpression[operator=/^([!=]==|in)$/] > *",
  "NewExpression[callee.name=/Error$/] > .arguments",
  "Property > .key",
  "Property[key.name=/^(Authorization|class)$/] *",
].join(", ");

const UNMARKED = "Translate text with t(), tn(), tx() or tr() from ui/language.js.";
const NOT_LITERAL = "A message must be one plain string, so that it can be extracted.";

export default [
  { selector: `Literal[value=${WORDS}]:not([regex], ${CODE})`, message: UNMARKED },
  {
    selector: `TemplateLiteral:not(${CODE}) > TemplateElement[value.cooked=${WORDS}]:not(${CODE})`,
    message: UNMARKED,
  },
  {
    selector:
      "CallExpression[callee.name=/^(h|svg)$/] > Literal[value=/^[a-z]{2,}$/]:not(:first-child)",
    message: UNMARKED,
  },
  { selector: `${TRANSLATION}[arguments.0.type!=Literal]`, message: NOT_LITERAL },
  {
    selector: "CallExpression[callee.name=/^t[nx]$/][arguments.1.type!=Literal]",
    message: NOT_LITERAL,
  },
  {
    selector: `BinaryExpression[operator="+"] > ${TRANSLATION}`,
    message: "Translate a whole sentence with placeholders, instead of joining its parts.",
  },
];
