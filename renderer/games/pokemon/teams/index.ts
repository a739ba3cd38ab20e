export { screens as teamScreens } from '../../party/index.ts';
