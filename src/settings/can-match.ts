import { matchesGlob } from './glob.ts';

/** What a name can hold, with what is allowed in most places first. */
const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-._'];
const MOST_CHOICES = 256;

function* expandChoices(glob: string): Generator<string> {
  const [whole, choices] = /\{([^{}]*)\}/.exec(glob) ?? [];
  if (whole === undefined || choices === undefined) yield glob;
  else for (const choice of choices.split(',')) yield* expandChoices(glob.replace(whole, () => choice));
}

/** Whether any name of this shape and length fits the glob. It builds the likeliest for each choice, and tries it. */
export function canMatch(glob: string, shape: RegExp, longest: number): boolean {
  const member = (range: string): string => CHARACTERS.find((one) => matchesGlob(one, range)) ?? ' ';
  const plain = glob.replace(/\[[^\]]*\]/g, member).replaceAll('?', 'a');
  // One reversed range spoils the whole glob, whichever choice it is in.
  if (plain.includes(' ')) return false;
  const choices = expandChoices(plain).take(MOST_CHOICES).toArray();
  const fits = (choice: string): boolean => {
    const example = choice.replaceAll('*', 'a');
    return choice.replaceAll('*', '').length <= longest && shape.test(example) && matchesGlob(example, glob);
  };
  return choices.length === MOST_CHOICES || choices.some(fits);
}
