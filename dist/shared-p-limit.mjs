import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LAST_APPLIED,
  NAMESPACES,
  clusterRef,
  listPages,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound,
  mapResult,
  unusable
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/namespaces.ts
var CONTROLLER_FINALIZER = "kubernetes";
var isLeftToController = ({ specFinalizers }) => specFinalizers.includes(CONTROLLER_FINALIZER);
var COLLECTION = "/api/v1/namespaces";
var pathOf = (name) => `${COLLECTION}/${encodeURIComponent(name)}`;
function reduceNamespace(raw) {
  const { [LAST_APPLIED]: _, ...annotations } = raw.metadata?.annotations ?? {};
  const [metadata, specFinalizers] = [reduceMetadata(raw.metadata), raw.spec?.finalizers ?? []];
  const conditions = raw.status?.conditions ?? [];
  return {
    ...clusterRef(NAMESPACES, metadata),
    ...metadata,
    finalizers: [.../* @__PURE__ */ new Set([...metadata.finalizers, ...specFinalizers])].filter((one) => one !== CONTROLLER_FINALIZER),
    metadataFinalizers: metadata.finalizers,
    labels: raw.metadata?.labels ?? {},
    annotations,
    specFinalizers,
    conditions: conditions.map(({ type, status, reason, message }) => ({ type, status, reason, message }))
  };
}
async function readNamespace(api, name, signal) {
  const result = await api.request({ method: "GET", path: pathOf(name), signal });
  if (!result.ok && isNotFound(result.failure)) return { ok: true, value: void 0 };
  if (result.ok && !result.value.metadata?.uid) return unusable(`the answer for namespace ${name} was not a namespace`);
  return mapResult(result, reduceNamespace);
}
function listNamespaces(api, labelSelector, signal) {
  return listPages(api, COLLECTION, reduceNamespace, { query: { labelSelector }, signal });
}
async function createNamespace(api, name, marks, signal) {
  const body = { apiVersion: "v1", kind: "Namespace", metadata: { name, ...marks } };
  const created = await api.request({ method: "POST", path: COLLECTION, body, once: true, signal });
  return mapResult(created, reduceNamespace);
}
var FEWEST_FOR_A_LIST = 6;
var NAMES_PER_LIST = 100;
var labelSelectorFor = (names) => `kubernetes.io/metadata.name in (${names.join(",")})`;
function nameSelector(names) {
  if (names.length === 1) return { fieldSelector: `metadata.name=${names[0]}` };
  return names.length <= NAMES_PER_LIST ? { labelSelector: labelSelectorFor(names) } : {};
}
async function readNamespaces(api, names, signal) {
  const reads = /* @__PURE__ */ new Map();
  async function byList(some) {
    for (let start = 0; start < some.length; start += NAMES_PER_LIST) {
      const chunk = some.slice(start, start + NAMES_PER_LIST);
      const list = await listNamespaces(api, labelSelectorFor(chunk), signal);
      if (!list.ok) return;
      for (const name of chunk) reads.set(name, { ok: true, value: list.value.find((one) => one.name === name) });
    }
  }
  const isMany = names.length >= FEWEST_FOR_A_LIST;
  if (isMany) await byList(names);
  const rest = names.filter((name) => !reads.has(name));
  await Promise.all(rest.map(async (name) => reads.set(name, await readNamespace(api, name, signal))));
  if (!isMany)
    await byList([...reads].flatMap(([name, read]) => !read.ok && read.failure.status === 403 ? [name] : []));
  return reads;
}

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

export {
  CONTROLLER_FINALIZER,
  isLeftToController,
  reduceNamespace,
  readNamespace,
  listNamespaces,
  createNamespace,
  nameSelector,
  readNamespaces,
  pLimit
};
