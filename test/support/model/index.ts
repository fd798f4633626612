export { type Step, script } from './script.ts';
export { classicModel, codeModeModel, type Model, type ModelRequest, startModel } from './start-model.ts';
export { textOf } from './wire.ts';
