import { DEFAULT_SETTINGS, mergeProtections } from '../../src/settings/settings.ts';

/** A job that claims these namespaces, and by default removes nothing outside them. */
export const jobOf = (namespaces, { id = 'thisjob234', ...rest } = {}) => ({
  ...mergeProtections(),
  marker: { id, origin: {}, settings: DEFAULT_SETTINGS, startedAt: 0 },
  namespaces: namespaces.map((one) => ({ source: 'job', seen: undefined, ...one })),
  others: [],
  objects: [],
  wasThere: new Set(),
  created: new Set(),
  scope: 'namespaces',
  since: Infinity,
  isRecorded: false,
  ...rest,
});

export const inventoryOf = (jobs, { policy = {}, ...rest } = {}) => ({
  jobs,
  policy: { ...DEFAULT_SETTINGS, ...policy },
  ownNamespace: undefined,
  namespaces: undefined,
  recorders: [],
  ...rest,
});
