import { join } from 'node:path';

/** A file that ships in the package. This is two folders down both in src/cli and in dist/cli. */
export const packageFile = (...path: string[]): string => join(import.meta.dirname, '..', '..', ...path);
