#!/usr/bin/env node
import { messageOf, RolltocastError } from '../base/errors.ts';
import { harmless } from '../base/text.ts';
import { execute } from './program.ts';
import { jsonText, shownText } from './terminal.ts';

async function main(): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    error.code === 'EPIPE' ? process.exit() : report(error),
  );
  const reply = await execute(process.argv.slice(2), {});
  if (reply) process.stdout.write(reply.asJson ? jsonText(reply.json) : shownText(reply.show()));
}

function report(error: unknown): void {
  process.stderr.write(`${harmless(messageOf(error))}\n`);
  process.exitCode = error instanceof RolltocastError ? 2 : 1;
}

main().catch(report);
