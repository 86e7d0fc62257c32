import type { Source } from '../solution';
import type { Target } from '../target';
import { loadExpression } from './load';
import { LOADER } from './loader';

/**
 * A Python program that holds the user's file, and is a driver as the compiled ones are. A request
 * is what `encodeValues` gives, and a reply is an attempt in JSON. Its first argument, before the
 * two pipes, is the folder in which the solution's own imports are looked for last. With
 * `PUZZLES_PROFILE_MS` set, it replies once, with a profile, and after that long at the latest.
 */
export function pythonDriver(source: Source, target: Target): string {
  return String.raw`${LOADER}
import _thread, os, threading, time

_, folder, request_path, reply_path = sys.argv
del sys.argv[1:]
sys.path.append(folder)
requests, replies = open(request_path, "rb"), open(reply_path, "wb", 0)


def reply(line):
    replies.write(line.replace("\n", " ").encode("utf-8", "replace") + b"\n")


def profile(call, request, seconds):
    def report(finished):
        with reporting:
            reply(finish(finished))
            os._exit(0)

    def report_late():
        time.sleep(seconds)
        report(False)

    reporting = threading.Lock()
    # From 3.12 on the profiler sees every thread, so this one runs nothing else of Python's.
    _thread.start_new_thread(report_late, ())
    time.sleep(0.001)
    finish = start_profile(json.loads(${JSON.stringify(JSON.stringify(source.name))}))
    call(request)
    report(True)


def serve():
    sys.setrecursionlimit(250000)
    try:
        call = ${loadExpression(source, target)}
    except Refusal as error:
        return reply(str(error))
    reply("ready")
    for line in requests:
        if "PUZZLES_PROFILE_MS" in os.environ:
            profile(call, line, float(os.environ["PUZZLES_PROFILE_MS"]) / 1000)
        reply(call(line))


# The main thread has too small a stack for deep recursion. Windows allows just under 256 MiB.
threading.stack_size(255 << 20)
thread = threading.Thread(target=serve)
thread.start()
thread.join()
`;
}
