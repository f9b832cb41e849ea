import { domainOf, isBuiltInGroup, isWithin } from '../cluster/resources/groups.ts';
import { accountOf, controlledGroups, mayControl, mayCreate, namesKind, writableGroups } from './grants.ts';
import type { Inquiry } from './inquiry.ts';
import { CONFIDENCE, confidenceOf, type Operator, type Question, type Setting, type Signal } from './signal.ts';
import { exactMatches, tellingManagers } from './signals/field-manager.ts';
import { isFresh, isHeldBy, leasesOf } from './signals/lease.ts';
import { isRelated, projectDomainOf } from './signals/rights.ts';
import { TAKEOVER_MS, TIMESTAMP_RESOLUTION_MS } from './timing.ts';
import { hasAnyWord, isAuxiliary, namesOf, wordsOf } from './words.ts';

interface CandidateField {
  question: Question;
  setting: Setting;
  /** Everyone else with a signal for this finalizer. */
  others: Operator[];
  /** The other finalizers on the same object, and who may be their operators. */
  rivals: Inquiry[];
}

const has = ({ signals }: Operator, ...sources: Signal['source'][]): boolean =>
  signals.some(({ source, confidence }) => sources.includes(source) && confidence > CONFIDENCE.fallback);

const isNamed = ({ signals }: Operator, by: Signal['source']): boolean =>
  signals.some(({ source, confidence }) => source === by && confidence === CONFIDENCE.named);

/** Something beyond its rights and a similar name singles it out. */
const isIdentified = (one: Operator): boolean => has(one, 'field-manager', 'lease', 'catalogue', 'recorder');

const groupsOf = ({ grants }: Operator, read: typeof controlledGroups): string[] => grants.flatMap(read);

const sharesImage = (a: Operator, b: Operator): boolean =>
  a.workload?.images.some((image) => b.workload?.images.includes(image)) ?? false;

const holdsALease = (one: Operator, setting: Setting): boolean =>
  leasesOf(setting).some((lease) => isHeldBy(one.workload, lease) && isFresh(lease, setting));

/** The groups that it is a controller in, other than those of this object and finalizer. */
function ownGroups(one: Operator, { resource, finalizer }: Question): string[] {
  const isThis = (group: string): boolean =>
    isRelated(group, resource.group) || isRelated(group, projectDomainOf(finalizer));
  return groupsOf(one, controlledGroups).filter((group) => !isThis(group));
}

/** It may create such objects, but not do what their controller does. */
const onlyCreates = ({ grants }: Operator, { resource }: Question): boolean =>
  !isBuiltInGroup(resource.group) &&
  grants.some((grant) => namesKind(grant, resource) && mayCreate(grant, resource)) &&
  !grants.some((grant) => mayControl(grant, resource));

/** Whether the finalizer's Lease has been free for so long that a running replica would have taken it. */
const hasLeftLease = (one: Operator, others: Operator[]): boolean =>
  one.signals.some(
    (signal) =>
      signal.source === 'lease' &&
      [one, ...others].some(
        ({ state, facts, name, namespace }) =>
          state === 'lapsed' &&
          name === signal.name &&
          namespace === signal.namespace &&
          facts.is === 'lease' &&
          facts.ageSeconds * 1000 > TAKEOVER_MS,
      ),
  );

/** Among the workloads of one project, another is the better fit. */
function isSibling(one: Operator, { question, setting, others }: CandidateField): boolean {
  const { workload } = one;
  if (!workload) return false;
  const exact = exactMatches(workload, question);
  const holdsThisLease = one.state === 'live' && has(one, 'lease');
  return others.some((other) => {
    if (!other.workload || (holdsThisLease && !has(other, 'lease'))) return false;
    const isBeside = other.namespace === one.namespace;
    if (isNamed(other, 'catalogue') && confidenceOf(one) < CONFIDENCE.named && (isBeside || !sharesImage(one, other)))
      return true;
    if (!isBeside) return false;
    const theirs = exactMatches(other.workload, question);
    const isTelling = tellingManagers(question).length > 0;
    // Without a command, a workload runs its image's own program, which may well be the other's.
    const runsOtherProgram = theirs.has('command')
      ? workload.commands.length > 0 || (isTelling && !sharesImage(one, other))
      : theirs.has('image') && other.workload.commands.length === 0 && !sharesImage(one, other);
    if (exact.size === 0 && runsOtherProgram) return true;
    if (!exact.isSubsetOf(theirs) || confidenceOf(one) > Math.max(confidenceOf(other), CONFIDENCE.particular))
      return false;
    if (isAuxiliary(one.name) && !isAuxiliary(other.name)) return true;
    // It leads a controller of its own, and the other goes by the field manager's name.
    if (
      isNamed(other, 'field-manager') &&
      !has(one, 'field-manager') &&
      holdsALease(one, setting) &&
      !sharesImage(one, other)
    )
      return true;
    const isSettled = one.state !== 'live' || (one.facts.is === 'pod' && one.facts.health.is === 'ready');
    return (
      workload.kind !== 'DaemonSet' &&
      isSettled &&
      !holdsALease(one, setting) &&
      !has(one, 'lease') &&
      hasLeftLease(other, others)
    );
  });
}

/** It is another project's operator, with rights on this kind in order to use it. */
function isConsumer(one: Operator, { question, setting, others }: CandidateField): boolean {
  if (isIdentified(one) || one.kind === 'User') return false;
  const own = ownGroups(one, question);
  const isLikeNamed = has(one, 'names');
  const controlsGroup = groupsOf(one, controlledGroups).some((group) => isRelated(group, question.resource.group));
  const isMereCreator = onlyCreates(one, question);
  // Its rights on the finalizer's own domain are what tie it, not those on the kind.
  if (one.signals.some((signal) => signal.source === 'rights' && signal.confidence === CONFIDENCE.particular))
    return false;
  if (isMereCreator && !controlsGroup && !isLikeNamed && own.length > 0) return true;
  const isNamedForOwn = !isLikeNamed && hasAnyWord(namesOf(one), own.flatMap(wordsOf));
  const managerWords = tellingManagers(question).flatMap(wordsOf);
  const isAddedByAnother =
    hasAnyWord([question.resource.name, question.finalizer], managerWords) ||
    hasAnyWord(managerWords, wordsOf(question.resource.name));
  if (isNamedForOwn && isAddedByAnother) return true;
  return others.some((other) => {
    if (other.kind === 'Lease')
      return isNamedForOwn && holdsALease(one, setting) && has(other, 'lease') && hasLeftLease(other, []);
    if (other.grants.length === 0 || sharesImage(one, other)) return false;
    if (
      isMereCreator &&
      other.grants.some((grant) => mayControl(grant, question.resource) && namesKind(grant, question.resource))
    ) {
      return !isLikeNamed || isIdentified(other) || has(other, 'names');
    }
    // A second install of one operator has the same groups as the first.
    const theirs = groupsOf(other, writableGroups);
    const isOtherProject = other.namespace !== one.namespace && own.some((group) => !theirs.includes(group));
    return isOtherProject && (isIdentified(other) || (isNamedForOwn && has(other, 'names')));
  });
}

/** The Lease that is named for the field manager has lapsed, and this one leads another controller under another name. */
function leadsAnother(one: Operator, { question, setting, others }: CandidateField): boolean {
  const managerWords = tellingManagers(question).flatMap(wordsOf);

  const isTheirs = (lease: Operator): boolean =>
    lease.kind === 'Lease' && hasLeftLease(lease, []) && hasAnyWord([lease.name], managerWords);
  const isUnlike = !hasAnyWord(namesOf(one), managerWords) && !has(one, 'lease', 'catalogue');
  return isUnlike && holdsALease(one, setting) && others.some(isTheirs);
}

/** Whether the operator of `other` could have `question` too. One operator may have several finalizers. */
function mayOwnBoth(one: Operator, question: Question, other: Question): boolean {
  const [ours, theirs] = [question.managers, other.managers];
  if (ours.length > 0 && theirs.length > 0 && !ours.some((name) => theirs.includes(name))) return false;
  const [a, b] = [domainOf(question.finalizer), domainOf(other.finalizer)];
  return confidenceOf(one) > CONFIDENCE.shared || isWithin(a, b) || isWithin(b, a);
}

const rivalsOf = (one: Operator, rivals: Inquiry[]): Inquiry[] =>
  one.kind === 'Client'
    ? []
    : rivals.filter(({ operators }) =>
        operators.some((same) => same.id === one.id && confidenceOf(same) > confidenceOf(one)),
      );

/** Another finalizer on the object explains it better, or it is a mere fallback beside a better candidate. */
function isOutranked(one: Operator, { question, others, rivals }: CandidateField): boolean {
  const explaining = rivalsOf(one, rivals);
  if (explaining.some((rival) => !mayOwnBoth(one, question, rival.question))) return true;
  if (confidenceOf(one) > CONFIDENCE.fallback && explaining.length === 0) return false;
  // Neither an old Lease nor a client that has left shows who else works on the finalizer now.
  const isConvincing = (other: Operator): boolean =>
    (other.grants.length > 0 || other.state === 'live') && rivalsOf(other, rivals).length === 0;
  // A workload that is gone outranks a running one only by more than a similar name.
  const isEnough = (other: Operator): boolean =>
    one.state !== 'live' || other.state === 'live' || isIdentified(other) || has(other, 'rights');
  return others.some((other) => confidenceOf(other) > confidenceOf(one) && isConvincing(other) && isEnough(other));
}

/** Where we run in a pod, the other pods with our account beside it are the runners of other jobs. */
function isFellowRunner(one: Operator, { setting: { self } }: CandidateField): boolean {
  const account = accountOf(self.user);
  if (!account || account.namespace !== self.namespace || one.namespace !== self.namespace) return false;
  return one.workload?.account === account.name && !isIdentified(one) && !has(one, 'names');
}

/** The Lease of an operator on this machine stays fresh for some seconds after the recorder saw it leave. */
function isLeaseOfDeparted({ facts, aliveAt = 0 }: Operator, { setting, others }: CandidateField): boolean {
  if (facts.is !== 'lease' || facts.holder.split('_')[0] !== setting.self.host) return false;
  return others.some(
    (other) =>
      other.kind === 'Client' && other.state === 'absent' && aliveAt <= (other.aliveAt ?? 0) + TIMESTAMP_RESOLUTION_MS,
  );
}

/** Leaves out those who have a signal, and yet are not this finalizer's operator. Real doubt leaves nobody out. */
export function withoutBystanders({ question, operators }: Inquiry, rivals: Inquiry[], setting: Setting): Operator[] {
  // In turn, so that one who was left out cannot push out another.
  const kept = new Set(operators);
  for (const isBystander of [isFellowRunner, isLeaseOfDeparted, isConsumer, leadsAnother, isSibling, isOutranked]) {
    for (const one of kept) {
      const others = [...kept].filter((other) => other !== one);
      if (isBystander(one, { question, setting, others, rivals })) kept.delete(one);
    }
  }
  return [...kept];
}
