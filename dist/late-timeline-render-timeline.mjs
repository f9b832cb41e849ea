import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { hash } = require("node:crypto");
const { readFileSync: readFileSync2 } = require("node:fs");
const { join: join2 } = require("node:path");
const { readFileSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");
import {
  diagnosticsTitle,
  likelyCauses
} from "./shared-report-sections-diagnostics-section.mjs";
import {
  masked
} from "./shared-report-mask.mjs";
import "./shared-diagnostics-rank.mjs";
import {
  count
} from "./shared-report-render-document.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-masking-secrets.mjs";
import {
  phaseOf
} from "./shared-diagnostics-history.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-runtime.mjs";

// src/timeline/render-timeline.ts

// src/timeline/fit.ts
var [CHART_BYTES, TEXT_BYTES] = [6 * 2 ** 20, 6 * 2 ** 20];
var [MOST_ENTRIES, MOST_LOGS, MOST_LINES, LONGEST_LINE] = [100, 6, 200, 1e3];
var inlineJson = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
var sizeOf = (value) => Buffer.byteLength(inlineJson(value));
var tailOf = (secrets, lines) => secrets.mask(lines.slice(-2 * MOST_LINES).join("\n")).split("\n").slice(-MOST_LINES).map((line) => line.slice(0, LONGEST_LINE));
function textsOf(placed, savedOf, secrets) {
  const saved = placed.isPresent ? savedOf(placed) : { logs: [] };
  const all = [...placed.subject.logs, ...saved.logs].map(({ label, lines }) => ({
    label,
    lines: tailOf(secrets, lines)
  }));
  const texts = all.map(({ lines }) => lines.join("\n"));
  const isRepeat = (text, index) => texts.some((other, at) => other === text ? at > index : other.endsWith(text));
  const logs = all.filter((_, index) => !isRepeat(texts[index] ?? "", index)).slice(0, MOST_LOGS);
  return { logs, manifest: saved.manifest ?? placed.subject.manifest };
}
function namespacesOf(placed) {
  return [...Map.groupBy(placed, ({ namespace }) => namespace)].map(([name, inside]) => {
    const own = `namespace/${name}`;
    const lanes = new Map([[own, []], ...Map.groupBy(inside, ({ lane }) => lane)]);
    return {
      name,
      lanes: [...lanes].map(([lane, all]) => ({ name: lane, subjects: all.map(({ subject }) => subject) }))
    };
  });
}
function fitPage(all, causes, savedOf, secrets) {
  const suspects = causes.map(({ subject }) => subject);
  const rankOf = ({ subject: { id, isTroubled } }) => suspects.includes(id) ? suspects.indexOf(id) : suspects.length + (isTroubled ? 0 : 1);
  const kept = [];
  let [chartRoom, textRoom, bare] = [CHART_BYTES, TEXT_BYTES, 0];
  for (const placed of all.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { spans, moments } = placed.subject;
    const subject = {
      ...placed.subject,
      spans: spans.slice(-MOST_ENTRIES),
      moments: moments.toSorted((a, b) => a.at - b.at).slice(-MOST_ENTRIES),
      logs: [],
      manifest: void 0
    };
    chartRoom -= sizeOf({ ...placed, subject });
    if (chartRoom < 0) break;
    const texts = textRoom > 0 ? textsOf(placed, savedOf, secrets) : {};
    textRoom -= sizeOf(texts);
    if (textRoom < 0) bare++;
    kept.push({ ...placed, subject: textRoom < 0 ? subject : { ...subject, ...texts } });
  }
  const lost = all.length - kept.length;
  const cut = [
    ...lost > 0 ? [`For lack of room, this page leaves out ${count(lost, "object")}, healthy ones first.`] : [],
    ...bare > 0 ? [`For ${count(bare, "object")}, look for logs and YAML in the bundle's files.`] : []
  ];
  return { namespaces: namespacesOf(kept), cut };
}

// src/timeline/lanes.ts
function createBoard() {
  const [all, latest, lanes] = [[], /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  function add(namespace, object, lane) {
    const subject = { id: all.length, object, isTroubled: false, spans: [], moments: [], logs: [] };
    const placed = { namespace, lane, subject, isPresent: true };
    all.push(placed);
    latest.set(`${namespace} ${object.toLowerCase()}`, placed);
    lanes.set(`${namespace} ${lane.toLowerCase()}`, lane);
    return placed;
  }
  function find(namespace, object) {
    const owner = object.toLowerCase().replace(/^replicaset\/(.*)-\w+$/, "deployment/$1");
    const lane = lanes.get(`${namespace} ${owner}`) ?? object;
    return latest.get(`${namespace} ${object.toLowerCase()}`) ?? add(namespace, object, lane);
  }
  return { all, add, find };
}
function spansOf(pod, history, isPresent, seenAt) {
  const now = phaseOf(pod);
  const unfollowed = {
    at: Math.min(pod.createdAt ?? seenAt, seenAt),
    phase: now.phase,
    detail: `Created; at the end: ${now.detail || (now.phase === "unready" ? "not ready" : now.phase)}`
  };
  const starts = [...history?.spans ?? [unfollowed]];
  const last = starts.at(-1);
  if (isPresent && last?.phase !== now.phase) starts.push({ at: Math.max(seenAt, last?.at ?? 0), ...now });
  return starts.map(({ at, phase, detail }, index) => {
    const to = starts[index + 1]?.at ?? history?.goneAt ?? seenAt;
    return { from: at, to: Math.max(at, to), phase, detail };
  });
}
function addEpisode(board, { snapshot, histories, replaced, present, isGone }) {
  const byUid = /* @__PURE__ */ new Map();
  for (const pod of [...replaced, ...snapshot.pods]) {
    const [history, object] = [histories.get(pod.uid), `pod/${pod.name}`];
    const placed = board.add(snapshot.name, object, pod.workload ?? object);
    const { subject } = placed;
    placed.isPresent = present.has(pod.uid);
    subject.spans = spansOf(pod, history, placed.isPresent && !pod.seenUntil, snapshot.takenAt);
    subject.isTroubled = subject.spans.some(({ phase }) => phase === "trouble");
    subject.manifest = history?.manifest;
    subject.logs = (history?.logs ?? []).toReversed().map(({ container, endedAt, lines }) => ({
      label: endedAt ? `${container}, until ${new Date(endedAt).toISOString().slice(11, 19)}` : container,
      lines
    }));
    byUid.set(pod.uid, subject);
  }
  for (const { isWarning, uid, object, reason, message, count: count2, at } of snapshot.events) {
    if (!isWarning) continue;
    const subject = byUid.get(uid) ?? board.find(snapshot.name, object).subject;
    const detail = `${reason}${count2 > 1 ? ` (${count2} times)` : ""}: ${message}`;
    subject.moments.push({ at, kind: "warning", detail });
    subject.isTroubled = true;
  }
  if (isGone) return;
  const { spans } = board.find(snapshot.name, `namespace/${snapshot.name}`).subject;
  const open = spans.at(-1);
  if (open) open.to = Math.max(open.to, snapshot.takenAt);
}
function addLives(board, { namespaces, lastAt }) {
  for (const { name, firstAt, deletedAt, goneAt } of namespaces) {
    const { spans, moments } = board.find(name, `namespace/${name}`).subject;
    spans.push({ from: firstAt, to: deletedAt ?? goneAt ?? lastAt, phase: "exists", detail: "" });
    if (deletedAt === void 0) continue;
    spans.push({ from: deletedAt, to: goneAt ?? lastAt, phase: "stopping", detail: "" });
    moments.push({ at: deletedAt, kind: "delete", detail: "The tests deleted the namespace." });
  }
}
var stepMoments = (actions) => [...Map.groupBy(actions, ({ detail }) => detail)].flatMap(([detail, [first, ...rest]]) => {
  const objects = `${first?.object}${rest.length > 0 ? ` and ${rest.length} more` : ""}`;
  return first?.at ? [{ at: Date.parse(first.at), kind: "step", detail: `${objects}: ${detail}` }] : [];
});
function addSteps(board, { namespaces, objects = [] }) {
  for (const { name, actions, time, outcome } of namespaces) {
    if (actions.length === 0) continue;
    const { subject } = board.find(name, `namespace/${name}`);
    subject.moments.push(...stepMoments(actions));
    subject.isTroubled ||= outcome === "blocked" || outcome === "repaired";
    const from = Date.parse(actions.findLast(({ kind }) => kind === "delete-namespace")?.at ?? "");
    if (!from || !time) continue;
    const last = subject.spans.at(-1);
    if (last?.phase === "exists") last.to = from;
    subject.spans.push({ from, to: from + time.terminating * 1e3, phase: "stopping", detail: "" });
  }
  const outside = stepMoments(objects.flatMap(({ actions }) => actions));
  if (outside.length > 0) board.find("Outside the namespaces", "Other objects").subject.moments.push(...outside);
}
function addCause(board, { namespaces, pod, objects, summary, lines, kind }) {
  const [namespace = "", object] = [namespaces[0], pod ? `pod/${pod}` : objects[0] ?? ""];
  const found = board.find(namespace, object).subject;
  const isNamesake = (other) => other.subject.isTroubled && other.namespace === namespace && other.subject.object === object;
  const subject = found.isTroubled ? found : board.all.findLast(isNamesake)?.subject ?? found;
  subject.isTroubled = true;
  if (lines && kind === "logged-errors") subject.logs.unshift({ label: "its distinct errors", lines });
  else if (lines && subject.logs.length === 0) subject.logs.push({ label: "last lines", lines });
  return { summary, subject: subject.id };
}
function placeSubjects(described, report, likely) {
  const board = createBoard();
  for (const { history, episodes } of described) {
    addLives(board, history);
    for (const episode of episodes.toReversed()) addEpisode(board, episode);
  }
  addSteps(board, report);
  const causes = likely.map((cause) => addCause(board, cause));
  const isTold = ({ subject: { spans, moments, isTroubled } }) => isTroubled || spans.length + moments.length > 0;
  return { placed: board.all.filter(isTold), causes };
}

// src/timeline/saved-files.ts
function savedFiles({ directory, files }) {
  const folders = Map.groupBy(files, (path) => dirname(path));
  const read = (path) => readFileSync(join(directory, path), "utf8");
  const manifests = /* @__PURE__ */ new Map();
  function readManifests(namespace) {
    const found = /* @__PURE__ */ new Map();
    for (const path of folders.get(`${namespace}/objects`) ?? [])
      for (const text of path.endsWith("/pods.gone.yaml") ? [] : read(path).split(/^---\n/m)) {
        const name = /^ {2}name: ['"]?([^'"\n]*)/m.exec(text.slice(text.search(/^metadata:/m)))?.[1];
        for (const kind of [/^kind: (.*)/m.exec(text)?.[1], basename(path, ".yaml")])
          found.set(`${kind}/${name}`.toLowerCase(), text);
      }
    manifests.set(namespace, found);
    return found;
  }
  return ({ namespace, subject: { object } }) => ({
    manifest: (manifests.get(namespace) ?? readManifests(namespace)).get(object.toLowerCase()),
    logs: (folders.get(`${namespace}/${object.replace(/^pod\//, "logs/")}`) ?? []).map((path) => ({
      label: basename(path, ".log").replace(/\.previous$/, ", previous run"),
      lines: read(path).trimEnd().split("\n")
    }))
  });
}

// src/timeline/render-timeline.ts
var MOST_CAUSES = 10;
var asset = (extension) => readFileSync2(join2(import.meta.dirname, `timeline-page.${extension}`), "utf8").replaceAll("\r\n", "\n");
function renderTimeline(secrets, described, report, bundle) {
  const { placed, causes } = placeSubjects(described, report, likelyCauses(report).slice(0, MOST_CAUSES));
  const timeline = {
    title: causes.length > 0 ? diagnosticsTitle(report) : "What happened in the job",
    causes,
    ...fitPage(placed, causes, savedFiles(bundle), secrets)
  };
  const [script, style] = [asset("js"), asset("css")];
  const only = (text) => `'sha256-${hash("sha256", text, "base64")}'`;
  const policy = `default-src 'none'; script-src ${only(script)}; style-src ${only(style)}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kube-teardown timeline</title>
<style>${style}</style>
${asset("html")}
<script type="application/json" id="data">${inlineJson(masked(secrets, timeline))}</script>
<script>${script}</script>
</html>
`;
}
export {
  renderTimeline
};
