export { privateLibrary as default } from '../../tsup.library';
