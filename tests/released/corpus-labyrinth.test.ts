import { checkCorpus } from './corpus.ts';

await checkCorpus('labyrinth', '5dc28073bf2ac0746f6d15192642185ceaa50d7643a3d57453149e2a9e0cd849');
