export { breezePicture, stenchPicture } from './air.ts';
export { campPicture, exitPicture, pitPicture } from './landmarks.ts';
export { arrowPicture, burstPicture, gemPicture, quiverPicture } from './things.ts';
