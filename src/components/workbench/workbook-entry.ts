// The build bundles this into the script that unpacks a workbook. The page loads it only for one.
import type { JobRequest } from '../../lib/jobs';
import { faultOf } from '../../lib/table/table-error';
import { readSheet, surveyOf } from '../../lib/table/workbook';

self.onmessage = async ({ data: { job, input } }: MessageEvent<JobRequest>) => {
  try {
    const work = job === 'survey' ? surveyOf : readSheet;
    self.postMessage({ output: await work(...(input as Parameters<typeof readSheet>)) });
  } catch (error) {
    self.postMessage({ output: { fault: faultOf(error) } });
  }
};
