/** Python that defines `judge_globals(text)`: a new scope, with what LeetCode gives a solution. */
export const SURROUNDINGS = String.raw`
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json""".split()
# These versions allow only a few thousand levels of recursion through code that is written in C.
HAS_SHALLOW_C_STACK = (3, 12) <= sys.version_info < (3, 14) and sys.platform != "emscripten"


def use_cache_written_in_python():
    """Such a cache takes a frame of its own at each level, so a limit on recursion must double."""
    import functools, importlib.util

    plain = importlib.util.module_from_spec(functools.__spec__)
    in_c, sys.modules["_functools"] = sys.modules["_functools"], None
    functools.__spec__.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    functools._lru_cache_wrapper = plain._lru_cache_wrapper
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda depth: set_limit(min(2 * depth, 2**31 - 1))


if HAS_SHALLOW_C_STACK:
    use_cache_written_in_python()

# The built-in pow and open come last, and so stay what they are.
IMPORTED = {}
for module in MODULES + ["builtins"]:
    exec("from %s import *" % module, IMPORTED)
exec("import array, " + ", ".join(MODULES), IMPORTED)


def judge_globals(text):
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(IMPORTED)
    if "Sorted" in text:
        with contextlib.suppress(ImportError):
            exec("import sortedcontainers; from sortedcontainers import *", vars(module))
    return vars(module)
`;
