import { type Command, Option } from 'commander';
import { SHAPE_NAMES } from '../core/shape.js';
import type { Session } from './session.js';

/** Their values are the library's `ShapeOptions`. */
export function addShapeFlags(command: Command, { t }: Session): Command {
  const shape = new Option(
    '--shape <shape>',
    t`the kind of position that the rule takes (default: read from the rule)`,
  );
  return command
    .addOption(shape.choices(SHAPE_NAMES))
    .option('--alphabet <letters>', t`the letters of its strings (default: those in the rule, or 01)`);
}
