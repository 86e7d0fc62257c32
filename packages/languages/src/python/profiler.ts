/**
 * Python that defines `start_profile(name)`. That starts cProfile, and gives a function that stops
 * it, from any thread, and gives the JSON of a profile of the functions in the file `name`.
 */
export const PROFILER = String.raw`
def start_profile(name):
    import cProfile

    def is_own(code):
        """A lambda or a comprehension counts as a part of the function that runs it."""
        return getattr(code, "co_filename", None) == name and not code.co_name.startswith("<")

    def finish(finished):
        profiler.disable()
        entries = {entry.code: entry for entry in profiler.getstats()}
        callees = {code: [call.code for call in entry.calls or []] for code, entry in entries.items()}
        calls = [(call, code) for code, entry in entries.items() for call in entry.calls or []]
        calls.sort(key=lambda pair: pair[0].callcount)
        main_caller = {call.code: code for call, code in calls if call.code is not code}

        def owner(code):
            for _ in entries:
                if not is_own(code):
                    code = main_caller.get(code)
            return code

        def is_recursive(code):
            reached = list(callees[code])
            for each in reached:
                reached += [callee for callee in callees.get(each, []) if callee not in reached]
            return code in reached

        owned = [(owner(code), entry.inlinetime) for code, entry in entries.items()]
        functions = [
            {
                "name": code.co_name,
                "line": code.co_firstlineno,
                "selfMs": 1000 * sum(seconds for own, seconds in owned if own is code),
                "calls": entry.callcount,
                "recursive": is_recursive(code),
            }
            for code, entry in entries.items()
            if is_own(code)
        ]
        return json.dumps({"functions": functions, "finished": finished})

    # The time of a built-in then counts as its caller's.
    profiler = cProfile.Profile(builtins=False)
    profiler.enable()
    return finish
`;
