import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["cardkit/web/static/vendor"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-console": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression[callee.name=/^(_|N_|ngettext)$/] > :first-child:matches(TemplateLiteral, BinaryExpression, ConditionalExpression, Literal[raw=/^'/])",
          message: "The catalogs find only a message that is one literal in double quotes.",
        },
        {
          selector: "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
          message: "Users' text stays text. Only ui/card.js sets markup.",
        },
      ],
    },
  },
];
