import mermaid from 'mermaid';

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const textOf = (svg) =>
  svg
    .replace(/<[^>]*>/g, '')
    .replace(/&(#?)(\w+);/g, (_, isNumber, name) => (isNumber ? String.fromCodePoint(Number(name)) : ENTITIES[name]));

/** The picture in this Markdown as Mermaid draws it, or undefined if there is none. It throws if Mermaid cannot read it. */
export async function pictureIn(markdown) {
  const [, source] = /^```mermaid\n(.*?)\n```$/ms.exec(markdown) ?? [];
  if (source === undefined) return undefined;
  // Without wrapping, the lines of a box are those that we wrote.
  const { svg, warnings } = await mermaid.render('picture', source.replace(/(?<=wrappingWidth: )\d+/, '5000'));
  if (warnings.length > 0) throw new Error(`Mermaid warns: ${JSON.stringify(warnings)}`);
  const nodes = new Map(
    [...svg.matchAll(/<g class="node [^>]*data-id="(\w+)".*?<text[^>]*>(.*?)<\/text>/gs)].map(([, id, label]) => [
      id,
      label
        .split(/(?=<tspan x=)/)
        .map(textOf)
        .join(' | '),
    ]),
  );
  const edges = [...svg.matchAll(/data-id="L_(n\d+)_(n\d+)_/g)].map(
    ([, from, to]) => `${nodes.get(from)} -> ${nodes.get(to)}`,
  );
  return { svg, nodes: [...nodes.values()], edges };
}
