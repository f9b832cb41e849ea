import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
import {
  handOver
} from "./shared-store-runner-files.mjs";

// src/evidence/records.ts
var [FILE_BYTES, MOST_FILES] = [4 * 1024 * 1024, 16];
var NAME = /^(routine|trouble)-(\d+)\.jsonl$/;
var seenDirectory = (jobDirectory) => join(jobDirectory, "seen");
function openRecords(jobDirectory, fileBytes = FILE_BYTES) {
  const directory = seenDirectory(jobDirectory);
  const files = { routine: [], trouble: [] };
  function startFile(worth) {
    const number = (files[worth].at(-1)?.number ?? 0) + 1;
    const file = { path: join(directory, `${worth}-${number}.jsonl`), number, bytes: 0 };
    files[worth].push(file);
    if (files.routine.length + files.trouble.length > MOST_FILES)
      rmSync(files[files.routine.length > 2 ? "routine" : "trouble"].shift()?.path ?? "");
    if (!existsSync(directory)) mkdirSync(directory, { mode: 448 });
    writeFileSync(file.path, "", { mode: 384 });
    handOver(directory);
    return file;
  }
  return (worth, record) => {
    try {
      const line = Buffer.from(`${JSON.stringify(record)}
`);
      const last = files[worth].at(-1);
      const file = last && last.bytes + line.length <= fileBytes ? last : startFile(worth);
      appendFileSync(file.path, line);
      file.bytes += line.length;
    } catch {
    }
  };
}
function recordsIn(path) {
  return readFileSync(path, "utf8").split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line)];
    } catch {
      return [];
    }
  });
}
function readEvidenceRecords(jobDirectory) {
  const directory = seenDirectory(jobDirectory);
  const files = (existsSync(directory) ? readdirSync(directory) : []).flatMap((name) => {
    const [, worth, number] = NAME.exec(name) ?? [];
    return worth ? [{ worth, number: Number(number), records: recordsIn(join(directory, name)) }] : [];
  }).sort((a, b) => a.number - b.number);
  const firsts = [...Map.groupBy(files, ({ worth }) => worth)].flatMap(
    ([worth, [first]]) => first && first.number > 1 ? [[worth, first.records[0]?.at ?? 0]] : []
  );
  return {
    records: files.flatMap(({ records }) => records).sort((a, b) => a.at - b.at),
    dropped: Object.fromEntries(firsts)
  };
}

export {
  openRecords,
  readEvidenceRecords
};
