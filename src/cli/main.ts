#!/usr/bin/env node
import module from 'node:module';

// Compiling is much of a command's time. From Node 22 on, it is kept for whatever is loaded after this call.
const { enableCompileCache, flushCompileCache } = module as Partial<
  Record<'enableCompileCache' | 'flushCompileCache', () => void>
>;
enableCompileCache?.();
// Left until Node winds down, writing it past a limit on file size would kill a command that has done its work.
process.on('exit', () => flushCompileCache?.());

import('./run.ts').then(({ runAsProcess }) => runAsProcess());
