export { cppProgram } from './cpp';
export { CPP_PRELUDES } from './cpp-prelude';
export { goProgram } from './go';
export { javaProgram } from './java';
export { decodeReply, encodeRequest, type Program } from './program';
export { rustProgram } from './rust';
