/**
 * Python that defines `missing_behind(error)`. If the error comes from what the judge has and this
 * Python lacks, and not from the code, that says what is missing and how to get it.
 */
export const MISSING = String.raw`
LIBRARIES = {
    "sortedcontainers": r"'(sortedcontainers|Sorted(List|KeyList|Dict|Set))'",
    "numpy": r"module named 'numpy'",
}
# For each minor version of Python 3: how the lack of its names shows, and how its syntax looks.
NEWER_NAMES = {
    9: r"'(cache|lcm|nextafter|removeprefix|removesuffix|graphlib)'",
    10: r"'(pairwise|bit_count|TypeAlias)'|'Counter' .* 'total'|'key' .* (bisect|insort)|zip\(\) .* keyword",
    11: r"'(cbrt|exp2|Self|StrEnum)'",
    12: r"'(batched|sumprod|override|binomialvariate)'",
    13: r"'(fma|TypeIs)'",
    14: r"'(heap(ify|push|pop|pushpop|replace)_max|Placeholder)'",
}
NEWER_SYNTAX = {
    10: r"^\s*match\b.*:\s*$",
    12: r"^\s*(type \w+.*=|(def|class) \w+\[)|^f-string",
}


def missing_behind(error):
    if isinstance(error, SyntaxError):
        newer, signs = NEWER_SYNTAX, [error.text or "", error.msg]
    elif isinstance(error, (ImportError, NameError, AttributeError, TypeError)):
        newer, signs = NEWER_NAMES, [str(error)]
    else:
        return None
    for library, sign in LIBRARIES.items():
        if isinstance(error, (ModuleNotFoundError, NameError)) and re.search(sign, signs[0]):
            command = "%s -m pip install %s" % (sys.executable, library)
            advice = "test it on your computer" if sys.platform == "emscripten" else "run: " + command
            return "it needs the library %s, which this Python lacks; %s" % (library, advice)
    for minor, sign in newer.items():
        if sys.version_info < (3, minor) and any(re.search(sign, each) for each in signs):
            versions = (minor, sys.version_info[1], signs[0].strip())
            return "it needs Python 3.%d or later (https://www.python.org), and this is 3.%d: %s" % versions
`;
