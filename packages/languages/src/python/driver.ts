import type { Source, Target } from '../solution';
import { loadExpression } from './load';
import { LOADER } from './loader';

/**
 * A Python program that holds the user's file, and is a driver as the compiled ones are. A request
 * is what `encodeValues` gives, and a reply is an attempt in JSON. Its first argument, before the
 * two pipes, is the folder in which the solution's own imports are looked for last.
 */
export function pythonDriver(source: Source, target: Target): string {
  return String.raw`${LOADER}
import threading

_, folder, request_path, reply_path = sys.argv
del sys.argv[1:]
sys.path.append(folder)
requests, replies = open(request_path, "rb"), open(reply_path, "wb", 0)


def reply(line):
    replies.write(line.replace("\n", " ").encode("utf-8", "replace") + b"\n")


def serve():
    sys.setrecursionlimit(250000)
    try:
        call = ${loadExpression(source, target)}
    except Refusal as error:
        return reply(str(error))
    reply("ready")
    for line in requests:
        reply(call(line))


# The main thread has too small a stack for deep recursion. Windows allows just under 256 MiB.
threading.stack_size(255 << 20)
thread = threading.Thread(target=serve)
thread.start()
thread.join()
`;
}
