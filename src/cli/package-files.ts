import { join } from 'node:path';

/** A file that ships in the package. The built command runs from dist/cli. */
export const packageFile = (...path: string[]): string => join(import.meta.dirname, '..', '..', ...path);
