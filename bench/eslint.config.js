export { default } from '../client/eslint.config.js';
