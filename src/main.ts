import { runMain } from './action/run-main.ts';
import { runStep } from './action/step.ts';

await runStep(runMain);
