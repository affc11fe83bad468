import { payForHalf } from '../../support/deep-ways.ts';

payForHalf(1);
