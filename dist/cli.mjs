import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  backendOf,
  listApiServices,
  listWebhooks
} from "./shared-cluster-resources-api-services.mjs";
import "./shared-cluster-resources-across.mjs";
import {
  Command,
  CommanderError,
  DELETING,
  JUDGING,
  addFlags,
  confirm,
  expandSwitches,
  printListing,
  printReport,
  printableChoice,
  readFlags,
  say,
  terminalContext
} from "./shared-report-listing.mjs";
import "./shared-signal-exit.mjs";
import {
  aimCommands,
  createSweepJudge,
  deleteFound,
  discoverKinds,
  findNamed,
  findToDelete,
  finishTracked,
  isInReach,
  keyOfReported,
  listOrThrow,
  mergeObjects,
  openCluster,
  originOf,
  outsideOf,
  searchObjects,
  signalUntil,
  sweep,
  unlistedNotes,
  whileLooking
} from "./shared-report-text.mjs";
import "./shared-cluster-client-exec-info.mjs";
import "./shared-diagnostics-trouble.mjs";
import {
  CRDS,
  NAMESPACES,
  count,
  kubectlOn,
  listNamespaces,
  referenceTo,
  untouched
} from "./shared-report-unreachable.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-cluster-resources-refusers.mjs";
import {
  OWNER_LABEL,
  checkNamespaceName,
  isProtected,
  originIn,
  package_default,
  readOwnership
} from "./shared-tracking-object-file.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-p-limit.mjs";
import "./shared-tracking-runner-files.mjs";
import {
  isGlob,
  matchesAnyGlob
} from "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-masking-secrets.mjs";
import {
  UsageError,
  describeFault
} from "./shared-settings-usage-error.mjs";
import "./shared-runtime.mjs";

// src/report/dead-backends.ts
function left(ref, reason, fix) {
  return { object: referenceTo(ref), outcome: "left", reason, fix, blockers: [], actions: [] };
}
function webhookReport({ configuration, dead }) {
  const entries = dead.map((entry) => `${entry.name} (served from ${backendOf(entry)})`).join(", ");
  const patch = JSON.stringify({ webhooks: dead.map(({ name }) => ({ name, $patch: "delete" })) });
  return left(
    configuration,
    `It refuses every request that it covers, as it fails closed and its backend's namespace is gone: ${entries}.`,
    dead.length < configuration.entries.length ? kubectlOn("patch", configuration, "-p", patch) : kubectlOn("delete", configuration)
  );
}
function serviceReport(service) {
  const reason = `It was served from the namespace ${service.spec.service.namespace}, which is gone. While it stays, no namespace can finish being deleted.`;
  return left(service, reason, kubectlOn("delete", service));
}
var deadBackendReports = ({ webhooks, services }) => [
  ...webhooks.map(webhookReport),
  ...services.map(serviceReport)
];

// src/tracking/dead-backends.ts
function deadBackendsAmong(configurations, services, isGone) {
  function isDead(entry) {
    const backend = backendOf(entry);
    return entry.failurePolicy !== "Ignore" && backend !== void 0 && isGone(backend);
  }
  return {
    webhooks: configurations.map((configuration) => ({ configuration, dead: configuration.entries.filter(isDead) })).filter(({ dead }) => dead.length > 0),
    services: services.filter(({ spec }) => isGone(spec.service.namespace))
  };
}

// src/operations/find-dead-backends.ts
async function findDeadBackends(api, signal) {
  const [webhooks, services] = await Promise.all([listWebhooks(api, signal), listApiServices(api, signal)]);
  const namespaces = await listNamespaces(api, void 0, signal);
  const present = namespaces.ok ? new Set(namespaces.value.map(({ name }) => name)) : void 0;
  const isGone = (name) => present?.has(name) === false;
  const dead = deadBackendsAmong(webhooks.ok ? webhooks.value : [], services.ok ? services.value : [], isGone);
  const unread = Object.entries({ "webhook configurations": webhooks, APIServices: services, namespaces }).flatMap(
    ([resource, list2]) => list2.ok ? [] : [{ resource, failure: list2.failure }]
  );
  return { objects: deadBackendReports(dead), notes: unlistedNotes(unread, "dead backends", "notice") };
}

// src/operations/find-stuck-objects.ts
async function findStuckObjects(api, signal) {
  const kinds = await discoverKinds(api, signal);
  const deleting = await searchObjects(
    api,
    kinds.found.filter(({ name, isClusterScoped }) => isClusterScoped && name !== NAMESPACES.name),
    (object, { deletionTimestamp }) => deletionTimestamp ? object : void 0,
    { signal }
  );
  const defined = new Set(deleting.found.flatMap(({ resource, name }) => resource === CRDS.name ? [name] : []));
  const remaining = await searchObjects(
    api,
    kinds.found.filter(({ name }) => defined.has(name)),
    (object) => object,
    { signal }
  );
  return {
    objects: [...new Map([...deleting.found, ...remaining.found].map((one) => [one.uid, one])).values()],
    notes: unlistedNotes([...kinds.unread, ...deleting.unread, ...remaining.unread], "stuck objects", "notice")
  };
}

// src/operations/explain.ts
async function explainAll(cluster, settings, context) {
  const { api } = cluster;
  const signal = whileLooking(settings, context);
  const [all, stuck, dead] = await Promise.all([
    listOrThrow(api, void 0, signal),
    findStuckObjects(api, signal),
    findDeadBackends(api, signal)
  ]);
  const namespaces = all.filter(({ deletedAt }) => deletedAt !== void 0);
  const created = outsideOf(
    stuck.objects,
    namespaces.map(({ name }) => name)
  );
  const claim = { namespaces: [], scope: "created", keepObjects: settings.keepObjects, created };
  const report = await deleteFound(
    cluster,
    { namespaces, skipped: [] },
    settings,
    context,
    created.length > 0 ? [claim] : []
  );
  const keys = new Set(
    created.map(({ namespace, resource, name }) => keyOfReported({ namespace, object: `${resource}/${name}` }))
  );
  const judge = (one) => keys.has(keyOfReported(one)) && one.blockers.length > 0 ? { ...one, outcome: "blocked" } : one;
  const objects = mergeObjects([dead, { objects: report.objects?.map(judge) }]);
  const notes = [...report.notes, ...stuck.notes, ...dead.notes];
  if (namespaces.length === 0) notes.push({ level: "notice", message: "No namespace is Terminating." });
  return { ...report, objects, notes };
}
function asProtected({ name, blockers, remaining = [] }) {
  const deleting = new Set(remaining.flatMap(({ object, deleting: deleting2 }) => deleting2 ? [object] : []));
  return {
    ...untouched(name, "skipped", "It is protected, and is never deleted."),
    blockers: blockers.filter(({ object }) => deleting.has(object))
  };
}
async function explain(cluster, names, given, context) {
  const settings = { ...given, dryRun: true };
  const signal = signalUntil(context.startedAt + settings.timeoutMs, context);
  const report = await (names.length > 0 ? deleteFound(cluster, await findNamed(cluster.api, names, signal), settings, context) : explainAll(cluster, settings, context));
  const isStuck = ({ phase, prediction }) => phase === "Terminating" && prediction !== "deleted";
  return {
    ...report,
    namespaces: report.namespaces.map(
      (one) => isStuck(one) ? { ...one, outcome: "blocked" } : one.phase === "Active" && isProtected(one.name, [], cluster.ownNamespace) ? asProtected(one) : one
    )
  };
}

// src/operations/list.ts
var OUT_OF_REACH = {
  when: "later",
  reason: "It is due, and not this repository's: its own sweep takes it, as does one outside CI."
};
async function list(cluster, settings, context) {
  const { match, selector, timeoutMs } = settings;
  const signal = signalUntil(context.startedAt + timeoutMs, context);
  const all = await listOrThrow(cluster.api, [OWNER_LABEL, selector].filter(Boolean).join(","), signal);
  const judge = createSweepJudge(cluster, settings, context, signal);
  const entries = all.filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match)).sort((a, b) => a.createdAt - b.createdAt).map(async (namespace) => {
    const { name, createdAt, deletedAt } = namespace;
    const [marks, ruling] = [readOwnership(namespace), await judge.namespace(namespace)];
    const { origin = originIn(namespace), cleanup, ending, pullRequest } = marks ?? {};
    const { when, until, reason } = ruling.when === "now" && !isInReach(origin, originOf(context.env), marks) ? OUT_OF_REACH : ruling;
    return {
      name,
      ...origin,
      pullRequest,
      cleanup,
      createdAt: new Date(createdAt).toISOString(),
      ageSeconds: Math.max(0, Math.round((cluster.api.serverNow() - createdAt) / 1e3)),
      state: deletedAt !== void 0 ? "terminating" : ending === "kept" ? "kept" : "active",
      sweep: { when, at: until === void 0 ? void 0 : new Date(until).toISOString(), reason }
    };
  });
  return { version: 1, namespaces: await Promise.all(entries) };
}

// src/commands/handlers.ts
var STARTED_AT = performance.timeOrigin;
var connect = ({ choice, settings }, env) => openCluster(choice, env, STARTED_AT + settings.timeoutMs);
async function onCluster(flags, env, operate) {
  const cluster = await connect(flags, env);
  const choice = printableChoice(flags, env);
  return printReport(aimCommands(await operate(cluster).finally(cluster.api.close), choice), flags, env);
}
function parseNames(args) {
  const glob = args.find(isGlob);
  if (glob)
    throw new UsageError(
      `NAME: expected an exact name; received ${JSON.stringify(glob)}. Give a glob to delete as --match.`
    );
  return args.map((arg) => checkNamespaceName("NAME", arg.replace(/^(ns|namespaces?)\//, "")));
}
function deleteCommand(args, flags, isSure, env) {
  const { settings } = flags;
  const names = parseNames(args);
  const isSearch = settings.match.length > 0 || settings.selector !== "";
  if (names.length === 0 && !isSearch)
    throw new UsageError("Name the namespaces to delete, or give --match or --selector.");
  return onCluster(flags, env, async (cluster) => {
    const signal = AbortSignal.timeout(Math.ceil(Math.max(1e3, STARTED_AT + settings.timeoutMs - Date.now())));
    const found = await findToDelete(cluster, names, settings, void 0, signal);
    const askedAt = Date.now();
    if (isSearch && !isSure && !settings.dryRun && found.namespaces.length > 0) {
      say(
        [`On ${cluster.server} (context ${cluster.context}):`, ...found.namespaces.map(({ name }) => `  ${name}`)].join(
          "\n"
        )
      );
      if (!await confirm(`Delete ${count(found.namespaces.length, "namespace")}?`)) {
        throw new UsageError("Nothing was deleted. Answer y, or add --yes.");
      }
    }
    return deleteFound(cluster, found, settings, terminalContext(flags, env, STARTED_AT + Date.now() - askedAt));
  });
}
function explainCommand(args, flags, env) {
  const names = parseNames(args);
  return onCluster(
    flags,
    env,
    (cluster) => explain(cluster, names, flags.settings, terminalContext(flags, env, STARTED_AT))
  );
}
var sweepCommand = (flags, env) => onCluster(flags, env, (cluster) => sweep(cluster, flags.settings, terminalContext(flags, env, STARTED_AT)));
async function listCommand(flags, env) {
  const cluster = await connect(flags, env);
  printListing(
    await list(cluster, flags.settings, terminalContext(flags, env, STARTED_AT)).finally(cluster.api.close),
    flags,
    env
  );
  return 0;
}
async function finishCommand(flags, status, env) {
  const ending = { status: status.toLowerCase(), choice: flags.choice };
  const { report, settings } = await finishTracked(flags.settings, ending, terminalContext(flags, env));
  return printReport(report, { ...flags, settings }, env);
}

// src/commands/program.ts
var examples = (...lines) => `
Examples:
${lines.map((line) => `  kube-teardown ${line}`).join("\n")}`;
var TOKEN_HELP = "GitHub token, to ask about runs and pull requests (default: GITHUB_TOKEN or GH_TOKEN)";
var EXIT_CODES = "\n\nExit codes: 0 done, 1 something is blocked, 2 bad usage or no cluster.";
function buildProgram(env, finish) {
  const program = new Command("kube-teardown").description("Deletes Kubernetes namespaces safely, and says what holds the ones that stay.").version(package_default.version).exitOverride().enablePositionalOptions().configureOutput({ outputError: (text) => say(text.trimEnd()) }).addHelpText("after", examples("explain", "delete e2e-1234", "run -- make e2e") + EXIT_CODES);
  addFlags(program.command("delete [NAME...]"), ["match", "selector", ...DELETING]).description("tear namespaces down now, even ones that are stuck already").option("-y, --yes", "do not ask before deleting what --match or --selector finds").addHelpText(
    "after",
    examples(
      "delete e2e-1234",
      "delete --match 'pr-42-*' --yes",
      "delete old --strip-finalizers example.com/cleanup"
    )
  ).action(async (names, { yes }, command) => finish(await deleteCommand(names, readFlags(command), yes, env)));
  addFlags(program.command("explain [NAME...]"), JUDGING).description(
    "say what holds, or would hold, namespaces (default: all that is stuck on the cluster); changes nothing"
  ).addHelpText("after", examples("explain", "explain e2e-1234 -o json")).action(async (names, _, command) => finish(await explainCommand(names, readFlags(command), env)));
  addFlags(program.command("run <COMMAND...>"), [
    "create",
    "match",
    "selector",
    "record",
    "cleanup",
    "ttl",
    ...DELETING
  ]).description("run a command, and then tear down the namespaces that it created").usage("[options] -- COMMAND...").passThroughOptions().addHelpText(
    "after",
    examples("run -- make e2e", `run --create 'e2e-*' -- sh -c 'pytest --namespace "$KUBE_TEARDOWN_NAMESPACE"'`)
  ).action(async (words, _, command) => {
    const { runTracked } = await import("./late-commands-run.mjs");
    finish(await runTracked(words, readFlags(command), env));
  });
  addFlags(program.command("sweep"), ["match", "selector", "ttl", ...DELETING]).description("tear down what finished jobs and closed pull requests left").option("--token <token>", TOKEN_HELP).addHelpText("after", examples("sweep --dry-run", "sweep --ttl 2h")).action(async (_, command) => finish(await sweepCommand(readFlags(command), env)));
  addFlags(program.command("list"), ["match", "selector", "ttl", "protect", "timeout"]).description("show every marked namespace, and when a sweep will take it; changes nothing").option("--token <token>", TOKEN_HELP).addHelpText("after", examples("list", "list --match 'pr-*' -o json")).action(async (_, command) => finish(await listCommand(readFlags(command), env)));
  addFlags(program.command("finish"), ["cleanup", ...DELETING]).description("tear down what this job tracked and has not torn down").option("--job-status <status>", "success, for a job with cleanup: on-success that passed").addHelpText(
    "after",
    "\nIt uses the job's own settings. A flag overrides one only with a value other than the default."
  ).addHelpText("after", examples("finish", "finish --fail-on never")).action(async ({ jobStatus = "" }, command) => finish(await finishCommand(readFlags(command), jobStatus, env)));
  return program;
}
function moveGlobalFlags(args) {
  let end = 0;
  while (/^(--kubeconfig|--context|--in-cluster|--output|-o)(=|$)/.test(args[end] ?? ""))
    end += /=|^--in-cluster$/.test(args[end] ?? "") ? 1 : 2;
  return [...args.slice(end, end + 1), ...args.slice(0, end), ...args.slice(end + 1)];
}
async function runProgram(args, env) {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  let exitCode = 0;
  try {
    const program = buildProgram(env, (code) => {
      exitCode = code;
    });
    await program.parseAsync(expandSwitches(moveGlobalFlags(args)), { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    say(`kube-teardown: ${describeFault(error)}`);
    return 2;
  }
}

// src/cli.ts
process.exitCode = await runProgram(process.argv.slice(2), process.env);
