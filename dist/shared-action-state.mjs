import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { mkdtempSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { dirname, join } = require("node:path");
const { createHash } = require("node:crypto");
const { appendFileSync, statSync } = require("node:fs");
const { createHash: createHash2 } = require("node:crypto");
import {
  abortOnSignals,
  pullRequestOf,
  renderLog,
  shouldFail
} from "./shared-report-failure.mjs";
import {
  BLAME,
  SUMMARY_BYTES,
  causeTitle,
  clientFor,
  createSession,
  inline,
  loadClient,
  renderJson,
  renderMarkdown,
  rootCauses
} from "./shared-session-find-with-marks.mjs";
import {
  causeLine,
  diagnosticsTitle,
  likelyCauses
} from "./shared-report-sections-diagnostics-section.mjs";
import {
  masked
} from "./shared-report-mask.mjs";
import {
  fixText,
  hasOutcomes,
  subjectsOf
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  count,
  flatten,
  namesText
} from "./shared-report-render-document.mjs";
import {
  clip,
  messageLines,
  plain,
  plainLines,
  progressLine
} from "./shared-report-render-plain.mjs";
import {
  asContent
} from "./shared-cluster-local-cluster.mjs";
import {
  createSecrets
} from "./shared-masking-secrets.mjs";
import {
  collectGarbageSooner,
  tuneForWorkload
} from "./shared-cli-v8-flags.mjs";
import {
  parseBoolean,
  parseChoice,
  parseSettings
} from "./shared-settings-settings.mjs";
import {
  UsageError,
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  endGroup,
  error,
  exportVariable,
  getInput,
  getState,
  info,
  notice,
  saveState,
  setOutput,
  setSecret,
  startGroup,
  warning
} from "./shared-actions-core.mjs";
import {
  redact
} from "./shared-masking-vendor-tokens.mjs";
import {
  handOver
} from "./shared-store-runner-files.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";

// src/action/step.ts

// src/github/comment-author.ts
function authorOf(job, { create, match, selector }, env) {
  const words = [...create, ...match, selector].join(" ").split(/[^A-Za-z\d]+/).filter((word) => /^\D+$/.test(word));
  const call = createHash("sha256").update(words.join(" ")).digest("hex").slice(0, 12);
  return { run: `${env.GITHUB_RUN_ID ?? 0}.${env.GITHUB_RUN_ATTEMPT ?? 1}`, job, call };
}
var authorLine = ({ run, job, call }) => `<!-- kube-teardown:by run=${run} job=${job} call=${call} -->
`;
function readHead(body = "") {
  const [, state, run, job, call] = /^.* state=(\w+) -->(?:\r?\n<!-- kube-teardown:by run=(\S+) job=(\S+) call=(\S+) -->)?/.exec(body) ?? [];
  return { state, run, job, call };
}
function chooseComment(comments, author, isBlocked) {
  if (!author) return comments[0];
  const heads = comments.map((comment) => ({ comment, ...readHead(comment.body) })).filter(({ call = author.call }) => call === author.call);
  const earlier = heads.filter(({ run }) => run !== author.run);
  const chosen = heads.find(({ run, job }) => run === author.run && job === author.job) ?? earlier.find(({ state }) => state === "blocked") ?? earlier[0] ?? // A sibling that finished first may have taken our earlier comment for its own.
  heads.find(({ state }) => isBlocked && state === "resolved");
  return chosen?.comment;
}

// src/github/log.ts
var ANNOTATION_CHARACTERS = 4096;
function info2(text) {
  info(messageLines(text).join("\n"));
}
function passage({ title, lines }) {
  if (title) startGroup(plain(title));
  info(lines.join("\n"));
  if (title) endGroup();
}
var announce = (level) => (text, placement) => annotate(level, messageLines(text).join("\n"), placement);
var notice2 = announce("notice");
var warning2 = announce("warning");
var error2 = announce("error");
function annotate(level, text, placement = {}) {
  const { title } = placement;
  const write = { notice, warning, error }[level];
  write(
    clip(plainLines(text).join("\n"), ANNOTATION_CHARACTERS),
    title ? { ...placement, title: clip(plain(title), 255) } : placement
  );
}

// src/github/publish.ts

// src/github/annotations.ts
var PER_LEVEL = 9;
var LONGEST_LINE = 470;
var LONGEST_FIX = 1200;
var TAIL_LINES = 3;
var STATES = {
  blocked: { level: "error", words: "Blocked" },
  unconfirmed: { level: "warning", words: "Not seen gone" },
  left: { level: "warning", words: "Left" },
  repaired: { level: "warning", words: "Repaired" },
  foreseen: { level: "notice", words: "Dry run" },
  noted: { level: "notice", words: "Found in" }
};
function annotationsFor(report) {
  const causes = rootCauses(report);
  const all = [
    ...likeliestCause(report),
    ...causes.map(forCause),
    ...unexplained(report, causes),
    ...report.notes.map(({ level, message }) => ({ level, title: "kube-teardown", message }))
  ];
  return ["error", "warning", "notice"].flatMap((level) => {
    const ofLevel = all.filter((annotation) => annotation.level === level);
    if (ofLevel.length <= PER_LEVEL) return ofLevel;
    const shown = ofLevel.slice(0, PER_LEVEL - 1);
    const message = `Left out: ${count(ofLevel.length - shown.length, `more ${level}`)}. See the job summary.`;
    return [...shown, { level, title: "kube-teardown", message }];
  });
}
function likeliestCause(report) {
  const [cause] = likelyCauses(report);
  if (!cause) return [];
  const { kind, lines = [] } = cause;
  const telling = kind === "logged-errors" ? lines.slice(1, TAIL_LINES) : lines.slice(-TAIL_LINES);
  const tail = plainLines(telling.join("\n")).map((line) => clip(line, LONGEST_LINE));
  const message = [flatten(causeLine(cause)), ...tail].join("\n").trim();
  return [{ level: "notice", title: diagnosticsTitle(report), message }];
}
function forCause(cause) {
  const { standing, subjects, lead, held, said, done } = cause;
  const objects = namesText([...new Set(held.map(({ object }) => object))], 3);
  const where = namesText(subjects, 5);
  const fix = plainLines(fixText(lead.fix)).join("\n");
  const lines = [
    `${STATES[standing].words}: ${where}${objects === where ? "" : ` (${objects})`}.`,
    lead.summary,
    said.slice(0, 2).map(({ text }) => text).join(" "),
    done.join(" "),
    standing === "noted" || !BLAME[lead.blame] ? "" : `Is this change to blame? ${BLAME[lead.blame]}`,
    lead.advice
  ].map((line) => clip(plain(line), LONGEST_LINE));
  return {
    level: STATES[standing].level,
    title: flatten(causeTitle(cause)),
    message: [...lines, fix.length > LONGEST_FIX ? "The job summary has the fix." : fix].filter(Boolean).join("\n")
  };
}
function unexplained(report, causes) {
  const subjects = subjectsOf(report);
  return ["blocked", "unconfirmed", "repaired"].flatMap((outcome) => {
    const explained = new Set(causes.flatMap(({ standing, subjects: subjects2 }) => standing === outcome ? subjects2 : []));
    const coveredElsewhere = ({ blockers }) => outcome === "repaired" && blockers.length > 0;
    const rest = subjects.filter(
      (subject) => subject.outcome === outcome && !explained.has(subject.name) && !coveredElsewhere(subject)
    );
    return [...Map.groupBy(rest, ({ reason }) => reason ?? "See the job summary.")].map(([reason, group]) => {
      const all = group.map(({ name }) => name);
      const title = `${STATES[outcome].words}: ${namesText(all, 5)}`;
      return { level: STATES[outcome].level, title, message: `${title}. ${reason}` };
    });
  });
}

// src/github/comment-body.ts
var COMMENT_BYTES = 65536;
function markerFor(env, leg) {
  const workflow = env.GITHUB_WORKFLOW_REF?.split("@")[0] ?? env.GITHUB_WORKFLOW ?? "";
  const key = createHash2("sha256").update(JSON.stringify([workflow, env.GITHUB_JOB ?? "", leg]));
  return `<!-- kube-teardown:v1 key=${key.digest("hex").slice(0, 32)} `;
}
function commentIntent(report, mode) {
  if (mode === "never") return "none";
  if (shouldFail(report, ["blocked"])) return "write";
  if (!hasOutcomes(report)) return "none";
  if (mode === "always") return "write";
  return isClean(report) ? "update" : "none";
}
function commentBody(report, env, leg, previous = "", author) {
  const marker = markerFor(env, leg);
  const wasBlocked = /^state=(?:blocked|resolved) /.test(previous.slice(marker.length));
  const isResolved = wasBlocked && isClean(report);
  const state = shouldFail(report, ["blocked"]) ? "blocked" : isResolved ? "resolved" : "reported";
  const resolved = state === "resolved" ? "**Resolved.** The latest run left nothing blocked.\n\n" : "";
  const head = `${marker}state=${state} -->
${author ? authorLine(author) : ""}${resolved}`;
  const foot = `

---

${origin(env, leg)}`;
  const maxBytes = COMMENT_BYTES - Buffer.byteLength(head + foot);
  return head + renderMarkdown(report, { logs: false, hasPicture: true, maxBytes }) + foot;
}
function isClean({ dryRun, namespaces, objects = [] }) {
  const meantToGo = objects.filter(({ outcome }) => outcome !== "kept" && outcome !== "left");
  const all = [...namespaces, ...meantToGo].filter(({ outcome }) => outcome !== "skipped");
  return !dryRun && all.length > 0 && all.every(({ outcome }) => ["deleted", "repaired", "deleting"].includes(outcome));
}
function origin(env, leg) {
  const { job, variant } = masked(createSecrets(), {
    job: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(" / ") || "unnamed",
    variant: leg.replace(/\s+/g, " ").trim()
  });
  const from = inline(["From the job ", { name: job }, ...variant ? [" ", { name: variant }] : [], "."], 200);
  const server = env.GITHUB_SERVER_URL ?? "https://github.com";
  const run = `${server}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  return env.GITHUB_RUN_ID ? `${from} [Full summary and log](${run}/attempts/${env.GITHUB_RUN_ATTEMPT ?? 1})` : from;
}

// src/github/comment.ts
async function syncComment(report, options) {
  const { comment, token, leg, author, env, deadline } = options;
  const intent = commentIntent(report, comment);
  const number = intent === "none" ? void 0 : options.pullRequest ?? pullRequestOf(env)?.number;
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!number || !owner || !repo) return;
  if (!token) {
    if (intent === "write") throw new Error("The token input is empty.");
    return;
  }
  const octokit = await clientFor(token, env);
  const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
  const thread = { owner, repo, issue_number: number, request: { signal } };
  let wanted = intent === "write";
  try {
    const own = await findOwnComments(octokit, thread, markerFor(env, leg));
    const existing = chooseComment(own, author, shouldFail(report, ["blocked"]));
    wanted ||= existing !== void 0;
    if (!wanted) return;
    const body = commentBody(report, env, leg, existing?.body, author);
    if (!existing) await octokit.rest.issues.createComment({ ...thread, body });
    else await octokit.rest.issues.updateComment({ owner, repo, comment_id: existing.id, body, request: { signal } });
  } catch (error3) {
    if (!wanted && isRefusal(error3)) return;
    throw new Error(signal.aborted ? "GitHub did not answer in time." : explain(error3), { cause: error3 });
  }
}
async function findOwnComments(octokit, thread, marker) {
  const own = [];
  let login;
  const { listComments } = octokit.rest.issues;
  const readPage = Object.assign(async (page) => {
    const response = await listComments(page && { ...page, request: thread.request });
    if (!Array.isArray(response.data)) throw new Error("The list of comments could not be read.");
    return response;
  }, listComments);
  for await (const { data } of octokit.paginate.iterator(readPage, { ...thread, per_page: 100 })) {
    for (const comment of data.filter(({ body }) => body?.startsWith(marker))) {
      if (comment.user?.type === "User") login ??= tokenOwner(octokit, thread);
      if (comment.user?.type !== "User" || comment.user.login === await login) own.push(comment);
    }
  }
  return own;
}
async function tokenOwner(octokit, { request }) {
  try {
    return (await octokit.rest.users.getAuthenticated({ request })).data.login;
  } catch (error3) {
    if (isRefusal(error3)) return void 0;
    throw error3;
  }
}
function isRefusal(error3) {
  const { status, message } = error3;
  return (status === 403 || status === 404) && !/rate limit/i.test(message);
}
function explain(error3) {
  const { status, message, response } = error3;
  if (isRefusal(error3)) {
    return `GitHub refused the token (${status}). Give the job "pull-requests: write", or set "comment: never". Pull requests from forks always get a read-only token.`;
  }
  return response ? `GitHub answered ${status}${/^\s*</.test(message) ? "." : `: ${message}`}` : message;
}

// src/github/publish.ts
var HEADROOM = 16 * 1024;
async function showReport(report, env) {
  const isEmpty = !hasOutcomes(report) && report.unclaimed.length + report.notes.length === 0;
  await attempt("The job summary", () => {
    if (env.GITHUB_STEP_SUMMARY && !isEmpty) writeSummary(report, env.GITHUB_STEP_SUMMARY);
  });
  await attempt("The log", () => renderLog(report).forEach(passage));
  await attempt("The annotations", () => annotate2(report, env));
}
async function publishReport(report, options) {
  await showReport(report, options.env);
  await attempt("The pull request comment", () => syncComment(report, options));
}
function writeSummary(report, path) {
  const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const markdown = renderMarkdown(report, { hasPicture: true, maxBytes: SUMMARY_BYTES - HEADROOM - used });
  appendFileSync(path, `${used > 0 ? "\n\n" : ""}${markdown}
`);
}
async function annotate2(report, env) {
  const annotations = annotationsFor(report);
  const line = annotations.length > 0 ? (await import("./late-github-workflow-line.mjs")).findWorkflowLine(env) : void 0;
  for (const { level, title, message } of annotations) annotate(level, message, { title, ...line });
}
async function attempt(output, write) {
  try {
    await write();
  } catch (error3) {
    notice2(`${output} could not be written. ${error3 instanceof Error ? error3.message : String(error3)}`);
  }
}

// src/action/inputs.ts
var label = (name) => `Input "${name}"`;
function readSettings() {
  const mode = parseChoice({ label: label("mode"), text: getInput("mode") || "track" }, [
    "track",
    "finish",
    "delete",
    "sweep"
  ]);
  const given = parseSettings(getInput, label);
  const has = (name) => Boolean(given[name]?.length);
  const idle = { track: [], finish: ["create", "match", "selector"], delete: ["create"], sweep: ["create"] }[mode];
  const stray = idle.find(has);
  if (stray)
    throw new UsageError(
      `${label(stray)}: expected nothing, as mode is ${mode}; received ${JSON.stringify(getInput(stray))}.`
    );
  if (mode !== "sweep" && given.idleMs !== void 0)
    throw new UsageError(`${label("idle")}: only a sweep reads it. Move it to the step that has mode: sweep.`);
  if (mode === "delete" && !has("match") && !has("selector")) {
    throw new UsageError(
      `${label("match")}: expected the names or globs to delete, or else a selector, as mode is delete; received "".`
    );
  }
  return { mode, given };
}
function readChoice(secrets) {
  const kubeconfig = getInput("kubeconfig", { trimWhitespace: false });
  const inCluster = parseBoolean({ label: label("in-cluster"), text: getInput("in-cluster") || "false" });
  if (!kubeconfig.trim().includes("\n") && asContent(kubeconfig) !== void 0) secrets.hold(kubeconfig.trim());
  return {
    kubeconfig: kubeconfig.trim() ? kubeconfig : void 0,
    context: getInput("context") || void 0,
    inCluster
  };
}
function maskCredentials(secrets) {
  for (const secret of secrets.held()) if (!secret.includes("\n")) setSecret(secret);
}
function readStatus() {
  const [job = "", action] = ["job-status", "action-status"].map((name) => getInput(name).toLowerCase());
  return job === "success" && action ? action : job;
}
function readLeg(env) {
  const matrix = getInput("matrix").replace(/^null$/, "");
  const step = /^(?!__).+|(?<=_)\d+$/.exec(env.GITHUB_ACTION ?? "")?.[0];
  return [matrix, step && `step ${step}`].filter(Boolean).join(" ");
}

// src/action/state.ts
var PIECE = /.{1,30000}/gsu;
var keyOf = (index) => index === 0 ? "job" : `job${index + 1}`;
function saveState2(remembered) {
  const text = JSON.stringify({
    ...remembered,
    secret: void 0,
    seen: void 0,
    baseline: void 0,
    standing: void 0
  });
  for (const [index, piece] of (text.match(PIECE) ?? []).entries()) saveState(keyOf(index), piece);
}
function readState() {
  let text = "";
  for (let index = 0; getState(keyOf(index)); index++) text += getState(keyOf(index));
  return text ? JSON.parse(text) : void 0;
}

// src/action/step.ts
var [AFTER_DEADLINE_MS, AFTER_SIGNAL_MS, COMMENT_MS] = [2700, 1e3, 15e3];
var UPLOAD_MS = 6e4;
var IDLE_AFTER_MS = 3e3;
var newDirectory = (purpose) => mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), `kube-teardown-${purpose}-`));
var LOGGERS = { info: info2, notice: notice2, warning: warning2 };
async function runStep(phase) {
  collectGarbageSooner();
  const { env } = process;
  const [secrets, statuses] = [createSecrets(), /* @__PURE__ */ new Map()];
  let bundle;
  function emit(event) {
    if (event.is === "workload") return tuneForWorkload(event.steps ?? 0);
    if ("message" in event) return LOGGERS[event.is](event.message);
    if (event.is === "credentials") return maskCredentials(secrets);
    if (event.is === "cleared") return showReport(event.report, env);
    if (event.is === "tracked") return saveState2(event.job ?? event.tracking);
    const { namespace, status, isHeldUp } = event;
    if (isHeldUp && statuses.get(namespace) !== status) passage({ lines: [progressLine(namespace, status)] });
    statuses.set(namespace, status);
  }
  const session = createSession({
    ...{ env, secrets, emit },
    startedAt: performance.timeOrigin,
    signal: abortOnSignals(),
    mayComment: pullRequestOf(env) !== void 0,
    commandOutput: 1,
    token: getInput("token"),
    // A path on the runner, or its pod, means nothing to whoever reads the report.
    choiceFor: (job) => job ? job.choice : { context: getInput("context") || void 0 },
    bundleDirectory({ diagnosticsArtifact }) {
      if (diagnosticsArtifact) bundle ??= newDirectory("diagnostics");
      return diagnosticsArtifact ? bundle : void 0;
    }
  });
  if (session.mayComment) setTimeout(() => loadClient().catch(() => {
  }), IDLE_AFTER_MS).unref();
  try {
    await phase(session);
  } catch (error3) {
    error2(redact(secrets, describeFault(error3)), { title: "kube-teardown" });
    process.exitCode = 1;
  }
}
async function publish(found, settings, { id, leg }, session) {
  const { env, startedAt, signal } = session;
  if (shouldFail(found, settings.failOn)) process.exitCode = 1;
  let report = found;
  if (report.bundle) {
    const { artifactName, uploadBundle } = await import("./late-github-artifact.mjs");
    const leftMs = startedAt + settings.timeoutMs * (session.mayComment ? 0.95 : 1) + AFTER_DEADLINE_MS / 2 - Date.now();
    const limit = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(Math.max(0, Math.min(leftMs, UPLOAD_MS))))]);
    report = await uploadBundle(
      report,
      artifactName(settings.diagnosticsArtifact || "diagnostics", leg, env),
      env,
      limit
    );
  }
  await attempt("The JSON report", () => {
    const path = join(newDirectory("report"), "report.json");
    writeFileSync(path, `${renderJson(report)}
`);
    for (const made of env.RUNNER_TEMP ? [dirname(path), report.bundle?.directory] : []) if (made) handOver(made);
    setOutput("report", path);
  });
  const latest = Math.min(
    startedAt + settings.timeoutMs + AFTER_DEADLINE_MS,
    Date.now() + (signal.aborted ? AFTER_SIGNAL_MS : COMMENT_MS)
  );
  await publishReport(report, {
    comment: settings.comment,
    pullRequest: settings.pullRequest,
    token: session.token,
    leg,
    author: authorOf(id, settings, env),
    env,
    deadline: latest
  });
}
async function restoreKubeconfig({
  directory,
  previousKubeconfig,
  previousVariables
}, env) {
  for (const [name, value] of Object.entries(previousVariables ?? { KUBECONFIG: previousKubeconfig ?? "" }))
    if (env[name] === recorderFiles(directory).exported)
      await attempt(`The variable ${name}`, () => exportVariable(name, value));
}

export {
  info2 as info,
  readSettings,
  readChoice,
  maskCredentials,
  readStatus,
  readLeg,
  readState,
  runStep,
  publish,
  restoreKubeconfig
};
