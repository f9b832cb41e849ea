/**
 * A type of @kubernetes/client-node as the API server sends it. That client turns timestamps into dates; ours leaves
 * them as text. Import its types with `import type`, or the whole library is bundled.
 */
export type Wire<T> = unknown extends T ? T : T extends Date ? string : { [Field in keyof T]: Wire<T[Field]> };
