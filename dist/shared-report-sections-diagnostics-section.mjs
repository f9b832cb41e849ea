import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MOST_TROUBLES,
  likeliestFirst
} from "./shared-diagnostics-rank.mjs";
import {
  count,
  firstOf,
  names,
  paragraph
} from "./shared-report-render-document.mjs";
import {
  clip,
  plainLines
} from "./shared-report-render-plain.mjs";

// src/report/sections/diagnostics-section.ts
var diagnosticsTitle = ({ jobStatus = "success" }) => jobStatus === "success" ? "What was wrong in the namespaces" : "Why the job may have failed";
var [FIRST_TAIL, OTHER_TAILS] = [10, 5];
function gistOf({ summary, lines = [] }, namespace) {
  const lastWords = (lines.at(-1) ?? "").replaceAll(namespace, "").split(/\s+/);
  return `${summary} ${lastWords.filter((word) => !/\d/.test(word))}`;
}
function likelyCauses({ namespaces, elsewhere = [] }) {
  const all = [...namespaces, ...elsewhere].map(
    ({ name, diagnostics = [] }) => diagnostics.filter(({ kind }) => kind !== "log").map((one, index) => {
      const gist = gistOf(one, name);
      const twins = diagnostics.slice(0, index).filter((other) => gistOf(other, name) === gist).length;
      return { kind: one.kind, isHealed: one.isHealed, name, one, key: `${twins} ${gist}` };
    })
  );
  return [...Map.groupBy(likeliestFirst(all), ({ key }) => key).values()].map((alike) => ({
    ...alike[0]?.one,
    count: alike.reduce((sum, { one }) => sum + one.count, 0),
    namespaces: alike.map(({ name }) => name)
  }));
}
function causeLine({ objects, count: total, namespaces, summary, restarts, at, isHealed }) {
  const others = total > 1 ? ` and ${total - 1} more` : "";
  const again = restarts ? ` (${count(restarts, "restart")})` : "";
  const when = at ? ` The tests deleted ${namespaces[0]} at ${at.slice(11, 19)} UTC.` : "";
  return [
    { name: objects[0] ?? "" },
    `${others} in `,
    ...names(namespaces, 2),
    `${again}.${when} ${summary}${isHealed ? " That was over before the end." : ""}`
  ];
}
function tailOf({ kind, pod = "", container, lines = [] }, rank, limits) {
  if (lines.length === 0) return [];
  const most = limits.forTerminal ? rank === 0 ? FIRST_TAIL : OTHER_TAILS : limits.items;
  const all = plainLines(lines.join("\n"));
  const shown = all.length > most + 1 ? [`(${count(all.length - most, "earlier line")})`, ...all.slice(-most)] : all;
  const clipped = shown.map((line) => clip(line, limits.characters));
  const blocks = [{ kind: "code", label: [], language: "text", lines: clipped }];
  if (limits.forTerminal) return blocks;
  return [
    {
      kind: "fold",
      title: kind === "logged-errors" ? "Errors of" : "Last lines of",
      name: `${pod} (${container})`,
      isOpen: rank === 0,
      blocks
    }
  ];
}
var askedLogs = ({ namespaces, elsewhere = [] }, limits) => [...namespaces, ...elsewhere].flatMap(
  ({ name, diagnostics = [] }) => diagnostics.filter(({ kind }) => kind === "log").flatMap((log) => [
    paragraph([{ name: log.objects[0] ?? "" }, " in ", { name }, "."], "Log"),
    ...tailOf(log, 0, limits)
  ])
);
function bundleBlocks({ bundle }, limits) {
  if (!bundle) return [];
  const [label, files] = ["Objects, events and logs", count(bundle.files.length, "file")];
  const cut = bundle.cut.length > 0 ? " Its index.md says what was cut." : "";
  const { artifact, url, timelineUrl, directory } = bundle;
  const timeline = timelineUrl ? [{ kind: "link", label: "Timeline", text: ["What each pod went through, with its log."], url: timelineUrl }] : [];
  if (artifact && url)
    return [
      ...timeline,
      { kind: "link", label, text: [`${files} in the artifact `, { name: artifact }, `.${cut}`], url }
    ];
  return limits.isInBundle ? [] : [paragraph([`${files} in `, { name: directory }, `.${cut}`], label)];
}
function diagnosticsSection(report, limits) {
  if (!limits.logs) return [];
  const causes = likelyCauses(report);
  const title = diagnosticsTitle(report);
  return [
    ...causes.length > 0 ? [{ kind: "heading", level: 2, tone: "neutral", text: [title] }] : [],
    ...firstOf(causes, Math.min(MOST_TROUBLES, limits.causes), "cause", (cause, rank) => [
      { kind: "item", number: rank + 1, text: causeLine(cause) },
      ...tailOf(cause, rank, limits)
    ]),
    ...askedLogs(report, limits),
    ...bundleBlocks(report, limits)
  ];
}

export {
  diagnosticsTitle,
  likelyCauses,
  causeLine,
  diagnosticsSection
};
