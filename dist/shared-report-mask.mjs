import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  redact,
  redactCommand,
  redactName,
  redactSentence,
  redactWord
} from "./shared-masking-vendor-tokens.mjs";

// src/report/mask.ts
var asItIs = (_, text) => text;
var each = (mask, keys) => keys.split(" ").map((key) => [key, mask]);
var FIELDS = new Map([
  // Our own fixed words, which a password must not be able to spoil.
  ...each(asItIs, "outcome prediction phase cause verdict blame kind level jobStatus program input at"),
  ...each(redactName, "name namespace unclaimed object objects pod container finalizer finalizers value"),
  ...each(redactCommand, "fix manifest directory files artifact url timelineUrl kubeconfig context"),
  ["args", redactWord],
  ["evidence", redact]
]);
var THEIR_OWN = ["receipt", "before", "after"];
function masked(secrets, root) {
  const namespaces = root.namespaces?.map(({ name }) => name) ?? [];
  const sentences = /* @__PURE__ */ new Map();
  const maskSentence = (text) => {
    if (!sentences.has(text)) sentences.set(text, redactSentence(secrets, text));
    return sentences.get(text);
  };
  function visit(value, key, isReceipt) {
    if (typeof value === "string")
      return (isReceipt ? void 0 : FIELDS.get(key)?.(secrets, value, namespaces)) ?? maskSentence(value);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) {
      const isLog = key === "lines" && !isReceipt && value.length > 0;
      return isLog ? redact(secrets, value.join("\n")).split("\n") : value.map((entry) => visit(entry, key, isReceipt));
    }
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [
        isReceipt && key !== "receipt" ? maskSentence(field) : field,
        visit(inner, field, isReceipt || THEIR_OWN.includes(field))
      ])
    );
  }
  return visit(root, "", false);
}

export {
  masked
};
