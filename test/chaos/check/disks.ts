import { asText } from '../../../services/contract/index.ts';
import { diskDiffers } from '../load/work.ts';
import { commandsWithoutRoom } from './full-volume.ts';
import { costlyKills, type Evidence, eventsOf, itemEvents } from './read-log.ts';
import { findRollbacks } from './rollbacks.ts';

/**
 * The ledger's copy in the home folder, which git does not see, agrees with the ledger at the start of every command.
 * Only a killed sandbox can leave a task with an older disk, and then Berth says so.
 */
export function* checkDisks(evidence: Evidence): Iterable<string> {
  const { log, faults } = evidence;
  const kills = costlyKills(faults);
  const notices = eventsOf(log, 'task/log').filter(({ params }) =>
    params.message.includes('The files that git sees are restored'),
  );
  for (const [index, { seq, at }] of notices.entries()) {
    if (kills.filter(({ from }) => from <= Date.parse(at)).length <= index)
      yield `woke on an older disk at event ${seq}, though its sandbox was not killed`;
  }
  const differences = itemEvents(log, 'item/completed', 'commandExecution').filter(({ item }) =>
    asText(item.aggregatedOutput).includes(diskDiffers),
  );
  for (const [index, { seq }] of differences.entries()) {
    const told = notices.filter((notice) => notice.seq < seq);
    // A rollback can undo the command that mended the copy.
    const undone = findRollbacks(log).filter((rollback) => rollback.seq < seq && rollback.seq > (told[0]?.seq ?? seq));
    // A command with no room can write to one of the two and not the other.
    const halfDone = commandsWithoutRoom(evidence).filter((command) => command.seq < seq);
    if (told.length + undone.length + halfDone.length <= index)
      yield `had lost part of its disk by event ${seq}, and nobody was told`;
  }
}
