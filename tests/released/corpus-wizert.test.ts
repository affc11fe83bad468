import { checkCorpus } from './corpus.ts';

await checkCorpus('wizert', '1c0d677334d44bb116c96b8123bc5dbae5cbf465f7df651809c97ec8b6b0041f');
