export * from './bodies.ts';
export * from './events.ts';
export * from './fold.ts';
export * from './item-key.ts';
export * from './items.ts';
export * from './limits.ts';
export * from './task.ts';
export * from './untrusted.ts';
