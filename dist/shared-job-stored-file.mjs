import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { basename, join } = require("node:path");
const { once } = require("node:events");
const { existsSync, readFileSync: readFileSync2 } = require("node:fs");
const https = require("node:https");
const { json } = require("node:stream/consumers");
const { appendFileSync, existsSync: existsSync2, readFileSync: readFileSync3, statSync } = require("node:fs");
const { join: join2 } = require("node:path");
const { readFileSync: readFileSync4 } = require("node:fs");
import {
  CONTACT,
  QUESTION_PREFIX,
  recorderFiles
} from "./shared-recorder-files.mjs";
import {
  CHOICES,
  PROTECTIONS,
  SCOPES,
  STORED_GLOBS,
  STORED_SETTINGS,
  isNamespaceName,
  matchesGlob,
  mergeProtections,
  namesText,
  pause,
  refuse
} from "./shared-finalizers-timing.mjs";
import {
  array,
  boolean,
  check,
  gtValue,
  integer,
  is,
  literal,
  looseObject,
  ltValue,
  minValue,
  nonEmpty,
  number,
  object,
  optional,
  parse,
  parseJson,
  partial,
  picklist,
  pipe,
  record,
  regex,
  safeParse,
  string,
  transform,
  url
} from "./shared-cluster-client-retry.mjs";
import {
  UsageError,
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  isNotFound
} from "./shared-cluster-resources-metadata.mjs";

// src/job/job-file.ts
var [TEXT, TEXTS] = [optional(string()), array(string())];
var JOB = object({
  version: literal(1),
  /** A short one would claim every name that has it in it. */
  id: pipe(string(), regex(/^[a-z\d]{10}$/)),
  directory: pipe(string(), nonEmpty()),
  origin: object({
    ci: TEXT,
    server: TEXT,
    repository: TEXT,
    repositoryId: TEXT,
    run: TEXT,
    attempt: TEXT,
    job: TEXT,
    jobId: TEXT
  }),
  /** Tells matrix legs, and steps of one job, apart in pull request comments. */
  leg: string(),
  settings: STORED_SETTINGS,
  pin: object({
    files: TEXTS,
    snapshot: string(),
    context: string(),
    server: pipe(string(), url()),
    uid: TEXT
  }),
  ownNamespace: TEXT,
  /** On the server's clock. */
  startedAt: pipe(number(), gtValue(-8e15), ltValue(8e15)),
  /** The UIDs of the namespaces that were there before; absent if they could not be listed. */
  baseline: optional(TEXTS),
  /** The baseline has only the projects that the user could see then. */
  isBaselinePartial: optional(boolean()),
  /** The `kube-teardown run` that will finish it. */
  runnerPid: optional(pipe(number(), integer(), minValue(1))),
  /** KUBECONFIG before the recorder's took its place, and the same for each variable that was pointed at the recorder. */
  previousKubeconfig: TEXT,
  previousVariables: optional(record(string(), string())),
  /** The ids of the jobs that this one is a step of, or runs inside. */
  within: optional(TEXTS),
  /** How the user chose the cluster, for the commands in its report. Never a kubeconfig's content. */
  choice: optional(object({ kubeconfig: TEXT, context: TEXT, inCluster: optional(boolean()) })),
  /** It was started with a place for the diagnostics bundle. */
  savesBundle: optional(boolean()),
  /** The one that started its run. */
  pullRequest: optional(number()),
  /** The `finish` of releases 0.1 and 0.2 wrote these three. The journal takes them in. */
  reported: TEXTS,
  settledObjects: optional(TEXTS),
  isFinished: optional(boolean())
});
var JOB_FILE = "job.json";
var jobFileOf = (directory) => join(directory, JOB_FILE);
function jobsRoot(env) {
  if (env.RUNNER_TEMP) return join(env.RUNNER_TEMP, "kube-teardown");
  const root = join(tmpdir(), `kube-teardown-${process.getuid?.() ?? "jobs"}`);
  const found = lstatSync(root, { throwIfNoEntry: false });
  if (found && process.getuid && (found.uid !== process.getuid() || !found.isDirectory() || found.mode & 18)) {
    throw new UsageError(`${root} is not a directory that only this user can write to. Remove it, or set TMPDIR.`);
  }
  return root;
}
function saveJob(job) {
  mkdirSync(job.directory, { recursive: true, mode: 448 });
  const draft = `${jobFileOf(job.directory)}.${process.pid}`;
  writeFileSync(draft, JSON.stringify(job), { mode: 384 });
  renameSync(draft, jobFileOf(job.directory));
}
function parseJob(text, origin) {
  const json2 = safeParse(pipe(string(), parseJson()), text).output;
  const job = safeParse(JOB, json2);
  if (job.success) return job.output;
  const isLater = is(object({ version: pipe(number(), gtValue(1)) }), json2);
  throw new UsageError(`${origin} ${isLater ? "was written by a later release; upgrade this one" : "is damaged"}.`);
}
function readIfThere(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
    throw new UsageError(`The tracking file ${path} cannot be read: ${error.code}.`);
  }
}
function loadJob(directory) {
  const text = readIfThere(jobFileOf(directory));
  if (text === void 0) return void 0;
  const job = parseJob(text, `The tracking file ${jobFileOf(directory)}`);
  return { ...job, directory, pin: { ...job.pin, snapshot: join(directory, basename(job.pin.snapshot)) } };
}
function currentJob(env) {
  try {
    return env.KUBE_TEARDOWN_ID ? loadJob(join(jobsRoot(env), basename(env.KUBE_TEARDOWN_ID))) : void 0;
  } catch (error) {
    if (error instanceof UsageError) return void 0;
    throw error;
  }
}
function jobDirectories(env) {
  const root = jobsRoot(env);
  return lstatSync(root, { throwIfNoEntry: false }) ? readdirSync(root).map((name) => join(root, name)) : [];
}
function readJobs(env) {
  const faults = [];
  const jobs = jobDirectories(env).flatMap((directory) => {
    try {
      return loadJob(directory) ?? [];
    } catch (error) {
      faults.push({ id: basename(directory), message: describeFault(error) });
      return [];
    }
  });
  return { jobs: jobs.sort((a, b) => b.startedAt - a.startedAt), faults };
}

// src/recorder/is-running.ts
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

// src/recorder/ask.ts
var ANSWER_MS = 3e3;
var NOTHING_SEEN = { clients: [], isComplete: true };
var agent = new https.Agent({ keepAlive: true });
async function ask(directory, question, signal) {
  const files = recorderFiles(directory);
  let pid;
  try {
    pid = Number(readFileSync2(files.pidFile, "utf8"));
    const { port, certificate, key } = parse(CONTACT, JSON.parse(readFileSync2(files.contact, "utf8")));
    const request = https.get(`https://127.0.0.1:${port}${QUESTION_PREFIX}${question}`, {
      agent,
      ca: certificate,
      headers: { authorization: `Bearer ${key}` },
      signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)])
    });
    const [answer] = await once(
      request.on("error", () => {
      }),
      "response"
    );
    const value = await json(answer);
    if (answer.statusCode !== 200) throw new Error(`status ${answer.statusCode}`);
    return { ok: true, value };
  } catch (error) {
    const { code = "", message } = error;
    const isAbsent = ["ENOENT", "ECONNREFUSED"].includes(code) || pid !== void 0 && !isRunning(pid);
    if (isAbsent) return { ok: true, value: void 0 };
    return { ok: false, failure: { status: 0, code, message: `the recorder did not answer: ${message}` } };
  }
}
function recorderClientOf({ directory }) {
  if (!existsSync(recorderFiles(directory).original)) return void 0;
  return async (signal) => {
    const answer = await ask(directory, "testimony", signal);
    return answer.ok ? { ok: true, value: answer.value ?? NOTHING_SEEN } : answer;
  };
}
async function announceEnding(directory, signal) {
  const answer = await ask(directory, "ending", signal);
  return answer.ok ? answer.value : void 0;
}
async function awaitCreates(directory, signal) {
  const answer = await ask(directory, "claims", signal);
  return answer.ok ? answer.value : void 0;
}
async function askToShareTokens(directory, signal) {
  const answer = await ask(directory, "tokens", signal);
  return answer.ok && answer.value === void 0 ? "no-recorder" : "asked";
}

// src/job/journal.ts
var TEXT2 = pipe(string(), nonEmpty());
var NAMESPACE = object({ name: pipe(string(), check(isNamespaceName)), uid: TEXT2 });
var NAME = { resource: TEXT2, namespace: string(), name: TEXT2 };
var CLAIM_TEMPLATES = object({ stems: array(TEXT2), labels: record(string(), string()), since: number() });
var OBJECT = object({
  ...NAME,
  version: TEXT2,
  uid: TEXT2,
  pointsAt: optional(array(string())),
  claims: optional(CLAIM_TEMPLATES)
});
var POLICY = object({
  protect: STORED_GLOBS,
  keepObjects: STORED_GLOBS,
  keepFinalizers: STORED_GLOBS,
  cleanup: optional(picklist(CHOICES.cleanup)),
  scope: optional(picklist(SCOPES))
});
var RESULT = object({ uid: string(), outcome: picklist(["deleted", "kept", "left", "blocked"]) });
var ENTRY = partial(
  object({
    /** The job created it. */
    namespace: NAMESPACE,
    object: OBJECT,
    /** The job asked for it, and got no answer that says whether it was created. */
    lost: object({
      ...NAME,
      name: string(),
      version: TEXT2,
      isPrefix: boolean(),
      sentAt: number(),
      lostAt: number()
    }),
    /** The job deleted it, and had not created it. */
    deleted: object(NAME),
    /** The job holds this object of the job `owner`. */
    holding: object({ ...NAME, version: TEXT2, uid: TEXT2, owner: TEXT2 }),
    /** The job took over a namespace of the job `owner`, which had started at `since`. */
    tookOver: object({ owner: TEXT2, since: number() }),
    /** A step is about to let go of what the job holds, and it is to hold no more. */
    leaving: literal(true),
    /** A step added this, and it holds from then on. */
    policy: POLICY,
    /** A step is about to delete these. */
    begun: array(NAMESPACE),
    /** A step has seen its teardown through. */
    results: array(RESULT)
  })
);
var FILES = {
  namespace: {
    name: "claims.jsonl",
    line: pipe(
      NAMESPACE,
      transform((namespace) => ({ namespace }))
    )
  },
  object: {
    name: "objects.jsonl",
    line: pipe(
      OBJECT,
      transform((object2) => ({ object: object2 }))
    )
  },
  other: { name: "journal.jsonl", line: ENTRY }
};
var unsaved = /* @__PURE__ */ new Map();
var unsavedEntries = (directory) => unsaved.get(directory) ?? [];
function adoptEntries(directory, given) {
  const parsed = safeParse(array(ENTRY), given);
  const all = [...unsavedEntries(directory), ...parsed.success ? parsed.output : []];
  unsaved.set(directory, [...new Map(all.map((entry) => [JSON.stringify(entry), entry])).values()]);
}
function appendEntry(directory, entry) {
  const { name } = entry.namespace ? FILES.namespace : entry.object ? FILES.object : FILES.other;
  try {
    appendFileSync(join2(directory, name), `
${JSON.stringify(entry.namespace ?? entry.object ?? entry)}
`, {
      mode: 384
    });
  } catch {
    unsaved.set(directory, [...unsavedEntries(directory), entry]);
  }
}
function startJournal(directory, isRecorded) {
  for (const { name } of [FILES.namespace, FILES.other, ...isRecorded ? [FILES.object] : []])
    appendFileSync(join2(directory, name), "", { mode: 384 });
}
function readLines(directory, { name, line }) {
  const schema = pipe(string(), parseJson(), line);
  try {
    const lines = readFileSync3(join2(directory, name), "utf8").split("\n");
    return lines.filter((text) => text.trim()).map((text) => {
      const parsed = safeParse(schema, text.trim());
      return parsed.success ? parsed.output : void 0;
    });
  } catch (error) {
    return ["ENOENT", "ENOTDIR"].includes(error.code ?? "") ? [] : [void 0];
  }
}
function migrate({ reported = [], settledObjects = [], isFinished }) {
  if (isFinished === void 0 && reported.length === 0) return [];
  const outcome = isFinished === false ? "blocked" : "deleted";
  const results = [
    ...reported.map((uid) => ({ uid, outcome })),
    ...settledObjects.map((uid) => ({ uid, outcome: "kept" }))
  ];
  return [{ results }];
}
function readJournal(job, sorts = Object.keys(FILES)) {
  const { directory } = job;
  const files = sorts.map((sort) => ({ name: FILES[sort].name, lines: readLines(directory, FILES[sort]) }));
  return {
    entries: [
      ...migrate(job),
      ...files.flatMap(({ lines }) => lines.filter((line) => line !== void 0)),
      ...unsavedEntries(directory)
    ],
    isRecorded: existsSync2(join2(directory, FILES.object.name)),
    damaged: files.flatMap(({ name, lines }) => lines.includes(void 0) ? [name] : [])
  };
}
function followJournal(job, derive) {
  let known;
  return () => {
    const saved = statSync(join2(job.directory, FILES.other.name), { throwIfNoEntry: false })?.size ?? 0;
    const size = saved + unsavedEntries(job.directory).length;
    if (known?.size !== size) known = { size, value: derive(readJournal(job, ["other"])) };
    return known.value;
  };
}
var entriesOf = ({ entries }, field) => entries.flatMap((entry) => entry[field] === void 0 ? [] : [entry[field]]);

// src/cluster/resources/config-maps.ts
async function readConfigMap(api, { namespace, name }, signal) {
  const path = `/api/v1/namespaces/${namespace}/configmaps/${name}`;
  const answer = await api.request({ method: "GET", path, signal });
  if (!answer.ok || answer.value.metadata?.name === name) return answer;
  return { ok: false, failure: { status: 0, message: "the answer was not a ConfigMap" } };
}

// src/job/cluster-policy.ts
var CONFIG_MAP = { namespace: "kube-public", name: "kube-teardown" };
var TITLE = `cluster's policy (the ConfigMap ${CONFIG_MAP.namespace}/${CONFIG_MAP.name})`;
var TRIES = 8;
var faulty = (what) => ({
  ...mergeProtections(),
  fault: `Nothing is deleted, because the ${TITLE} ${what}`
});
function notesOnProtected(names, policy) {
  return (policy?.protect ?? []).flatMap((glob) => {
    const which = namesText(
      names.filter((name) => matchesGlob(name, glob)),
      1
    );
    return which ? [{ level: "notice", message: `The ${TITLE} protects ${which}, by the pattern ${glob}.` }] : [];
  });
}
function parseClusterPolicy({ data = {}, binaryData = {} }) {
  const globs = (key) => PROTECTIONS[key]({ label: `Its key ${key}`, text: data[key] ?? "" });
  try {
    for (const text of Object.keys(binaryData)) refuse({ label: "Its binaryData", text }, "no keys");
    const unknown = Object.keys(data).find((key) => !Object.hasOwn(PROTECTIONS, key));
    if (unknown !== void 0)
      return faulty(`has the unknown key ${JSON.stringify(unknown)}. Use protect, keep-objects or keep-finalizers.`);
    return { protect: globs("protect"), keepObjects: globs("keep-objects"), keepFinalizers: globs("keep-finalizers") };
  } catch (error) {
    return faulty(`is malformed. ${describeFault(error)}`);
  }
}
async function readClusterPolicy(api, signal) {
  for (let tries = 1; ; tries++) {
    const read = await readConfigMap(api, CONFIG_MAP, signal);
    if (read.ok) return parseClusterPolicy(read.value);
    if (read.failure.status === 403 || isNotFound(read.failure)) return mergeProtections();
    if (tries < TRIES) await pause(100 * tries, signal);
    if (tries === TRIES || signal.aborted) return faulty(`cannot be read: ${read.failure.message}`);
  }
}

// src/job/policy.ts
var isSameCluster = (a, b) => a.uid && b.uid ? a.uid === b.uid : a.server === b.server;
function relatedJobs(cluster, env, own = currentJob(env)) {
  if (!own) return [];
  const chain = /* @__PURE__ */ new Set([own.id, ...own.within ?? []]);
  const others = readJobs(env).jobs.filter(
    ({ id, within = [] }) => id !== own.id && [id, ...within].some((one) => chain.has(one))
  );
  return [own, ...others].filter(({ pin }) => isSameCluster(pin, cluster));
}
var addedTo = (job) => entriesOf(readJournal(job, ["other"]), "policy");
function settingsOf(job) {
  const all = [job.settings, ...addedTo(job)];
  return {
    ...job.settings,
    ...mergeProtections(...all),
    cleanup: CHOICES.cleanup.findLast((one) => all.some(({ cleanup }) => cleanup === one)) ?? job.settings.cleanup,
    scope: SCOPES.find((one) => all.some(({ scope }) => scope === one)) ?? job.settings.scope
  };
}
var withProtectionsOf = (related, settings) => ({
  ...settings,
  ...mergeProtections(...related.map(settingsOf), settings)
});
function addPolicy(jobs, given) {
  const policy = { ...mergeProtections(given), cleanup: given.cleanup, scope: given.scope };
  for (const job of jobs) {
    const known = settingsOf(job);
    const isNews = Object.entries(policy).some(
      ([key, value]) => [value ?? []].flat().some((one) => ![known[key]].flat().includes(one))
    );
    if (isNews) appendEntry(job.directory, { policy });
  }
}
function inheritDeletes(job, related) {
  const all = related.flatMap((one) => entriesOf(readJournal(one, ["other"]), "deleted"));
  for (const deleted of new Map(all.map((one) => [JSON.stringify(one), one])).values())
    appendEntry(job.directory, { deleted });
}
function policyOfStep(cluster, given, env, isLooking = false) {
  const related = relatedJobs(cluster, env);
  if (!isLooking) addPolicy(related, mergeProtections(given));
  return { related, settings: withProtectionsOf(related, given) };
}
async function withClusterPolicy(api, inventory, signal) {
  const { fault, ...added } = await readClusterPolicy(api, signal);
  const { policy } = inventory;
  const merged = { ...policy, ...mergeProtections(policy, added) };
  return { ...inventory, policy: merged, policyFault: fault, clusterPolicy: added };
}
function inventoryOf({ api, ownNamespace }, { settings, related }, jobs, namespaces, signal) {
  const recorders = related.flatMap((job) => recorderClientOf(job) ?? []);
  return withClusterPolicy(api, { jobs, policy: settings, ownNamespace, namespaces, recorders }, signal);
}

// src/job/stored-file.ts
function readStoredFile(path, schema) {
  try {
    return parse(schema, JSON.parse(readFileSync4(path, "utf8")));
  } catch {
    return void 0;
  }
}
var reportParts = () => array(looseObject({}));

export {
  notesOnProtected,
  readClusterPolicy,
  isRunning,
  announceEnding,
  awaitCreates,
  askToShareTokens,
  jobsRoot,
  saveJob,
  parseJob,
  loadJob,
  currentJob,
  readJobs,
  unsavedEntries,
  adoptEntries,
  appendEntry,
  startJournal,
  readJournal,
  followJournal,
  entriesOf,
  relatedJobs,
  settingsOf,
  withProtectionsOf,
  addPolicy,
  inheritDeletes,
  policyOfStep,
  withClusterPolicy,
  inventoryOf,
  readStoredFile,
  reportParts
};
