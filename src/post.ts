import { runPost } from './action/run-post.ts';
import { runStep } from './action/step.ts';

await runStep(runPost);
