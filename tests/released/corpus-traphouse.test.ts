import { checkCorpus } from './corpus.ts';

await checkCorpus('traphouse', '2400c823950c21a6b0ab571a64ee423086dbed9d6f48ac39ac0251eeeb74608e');
