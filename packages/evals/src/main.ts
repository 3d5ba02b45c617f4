import { Command } from 'commander';
import { heldOutCommand } from './commands/held-out-command.ts';
import { releaseCommand } from './commands/release-command.ts';
import { runCommand } from './commands/run-command.ts';

const program = new Command('evals')
  .description('Asks the assistant the critical and the behaviour cases, and judges the answers.')
  .option('--only <name...>', 'ask only these cases, topics or files')
  .option('--answers', 'print each tool call and answer, unredacted')
  .action(runCommand);

program
  .command('release')
  .description("Wants a real model's passing report for the current prompt and tools, or a waiver.")
  .action(releaseCommand);

program
  .command('held-out')
  .description('Asks the tasks that no prompt was tuned on, in a temporary instance.')
  .action(heldOutCommand);

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
