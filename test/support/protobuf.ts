function field(number, ...parts) {
  const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from([(number << 3) | 2, bytes.length]), bytes]);
}

/** A small object of the core group, in Kubernetes' protobuf envelope. */
export const protobufOf = (kind, { name, uid = undefined }) =>
  Buffer.concat([
    Buffer.from('k8s\0'),
    field(1, field(1, 'v1'), field(2, kind)),
    field(2, field(1, field(1, name), uid ? field(5, uid) : '')),
  ]);
