// A program that cleans up after a run that was killed outright, which would otherwise leave a
// solution in its endless loop. The run says on stdin what it has made; that closes when it ends.
import { createInterface } from 'node:readline';
import { killFamily } from './family';
import { removeFolder } from './remove';

const leaders = new Set<number>();
const folders: string[] = [];

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [order] = line.split(' ');
    const subject = line.slice(order.length + 1);
    if (order === 'started') leaders.add(Number(subject));
    if (order === 'ended') leaders.delete(Number(subject));
    if (order === 'folder') folders.push(subject);
  })
  .on('close', () => {
    leaders.forEach(killFamily);
    folders.forEach(removeFolder);
  });
