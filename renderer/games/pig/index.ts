export { screens } from '../party/index.ts';
