import { MISSING } from './missing';
import { PROFILER } from './profiler';
import { SURROUNDINGS } from './surroundings';

/**
 * Python that defines `load(text, name, class_name, function_name, is_leetcode, process_per_case)`.
 * That runs a user's file as a judge would, and gives a function from the JSON of the arguments to
 * the JSON of an attempt. It raises `Refusal` for a file that cannot be used.
 */
export const LOADER = String.raw`
import __future__, ast, contextlib, json, operator, re, sys, traceback, types
${SURROUNDINGS}
${MISSING}
${PROFILER}
PYTHON_2_SYNTAX = re.compile(r"^\s*print\s+[^\s(=]|except\s+\w+\s*,|\b\d+L\b|<>|lambda\s*\(")
PYTHON_2_NAMES = {"xrange", "raw_input", "unichr", "basestring", "long", "cmp"}
PYTHON_2_MEMBERS = {"iteritems", "iterkeys", "itervalues", "has_key", "maxint"}
DEFINITIONS = (ast.ClassDef, ast.FunctionDef)


class Refusal(Exception):
    pass


class Integers(list):
    """TopCoder passes a tuple, but many who solve its problems expect a list. This serves as either."""

    def __add__(self, other):
        return Integers([*self, *other])

    def __radd__(self, other):
        return type(other)([*other, *self])

    def __hash__(self):
        return hash(tuple(self))


def describe(error, name):
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == name]
    what = type(error).__name__ + (": %s" % error if str(error) else "")
    if HAS_SHALLOW_C_STACK and isinstance(error, RecursionError) and len(lines) < 10000:
        what += "; Python 3.12 and 3.13 stop recursion through built-ins early, and 3.14 does not"
    return what[:1000] + (" (%s:%d)" % (name, lines[-1]) if lines else "")


def python_2(sign, name, line):
    return Refusal("it is Python 2, and only Python 3 is run: %s (%s:%d)" % (sign, name, line))


def parse(text, name):
    try:
        compile(text, name, "exec", dont_inherit=True)
        return ast.parse(text, name)
    except SyntaxError as error:
        if PYTHON_2_SYNTAX.search(error.text or "") or "Missing parentheses" in error.msg:
            raise python_2((error.text or error.msg).strip(), name, error.lineno)
        what = missing_behind(error) or "%s: %s" % (type(error).__name__, error.msg)
        raise Refusal("%s (%s:%s)" % (what, name, error.lineno))
    except ValueError as error:
        raise Refusal(str(error))


def names_in(node):
    return {getattr(part, "id", None) or getattr(part, "attr", None) for part in ast.walk(node)}


def bound_in(node):
    """Every name that the code gives a value, in any scope."""
    for part in ast.walk(node):
        if isinstance(getattr(part, "ctx", None), ast.Store):
            yield getattr(part, "id", None) or getattr(part, "attr", None)
        elif isinstance(part, ast.arg):
            yield part.arg
        elif isinstance(part, (ast.alias,) + DEFINITIONS):
            yield getattr(part, "asname", None) or part.name.split(".")[0]


def needed_by(statement, tree):
    """A statement, and the top-level functions and classes that it names, directly or not."""
    unused = {node.name: node for node in tree.body if isinstance(node, DEFINITIONS)}
    needed = [statement]
    for node in needed:
        needed += [unused.pop(used) for used in sorted(names_in(node) & set(unused))]
    return needed


def refuse_python_2(tree, needed, name):
    bound = set(bound_in(tree))
    for part in ast.walk(ast.Module(needed, [])):
        if isinstance(part, ast.Name) and part.id in PYTHON_2_NAMES - bound:
            raise python_2(part.id, name, part.lineno)
        if isinstance(part, ast.Attribute) and part.attr in PYTHON_2_MEMBERS - bound:
            raise python_2(part.attr, name, part.lineno)


def find(tree, class_name, function_name):
    """The last version of the function: in the judge's class, or else anywhere at the top level."""

    def holds(node):
        if isinstance(node, ast.ClassDef):
            inherits = node.name == class_name and any(
                getattr(base, "id", "object") != "object" for base in node.bases
            )
            return inherits or any(holds(member) for member in node.body)
        return isinstance(node, (ast.FunctionDef, ast.Assign)) and function_name in (
            [node.name] if isinstance(node, ast.FunctionDef) else bound_in(node)
        )

    versions = [node for node in tree.body if holds(node)]
    if not versions:
        raise Refusal("it defines no function " + function_name)
    return ([node for node in versions if getattr(node, "name", "") == class_name] or versions)[-1]


def run_top_level(tree, needed, scope, name, function_name):
    """Runs the file without its own tests, which may be slow, fail, or wait for input.

    Gives the code of each statement that ran."""
    solution, used = needed[0], names_in(ast.Module(needed, []))

    def is_test(node):
        reached = [part for part in needed_by(node, tree) if part is not solution]
        calls = [part for part in ast.walk(ast.Module(reached, [])) if isinstance(part, ast.Call)]
        is_caller = any(function_name in names_in(call.func) for call in calls)
        return is_caller and not isinstance(node, DEFINITIONS)

    ran = []
    for node in tree.body:
        is_import = isinstance(node, (ast.Import, ast.ImportFrom))
        if node is not solution and is_test(node):
            continue
        try:
            # The judge's Python does not evaluate annotations either.
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([node], []), name, "exec", flags, dont_inherit=True)
            exec(code, scope)
            ran.append(code)
        except BaseException as error:
            is_needed = not used.isdisjoint(bound_in(node))
            if node is solution or is_needed or (node.lineno < solution.lineno and not is_import):
                raise Refusal(missing_behind(error) or describe(error, name))
    return ran


def attempt_of(value):
    is_integer = hasattr(value, "__index__") and not isinstance(value, bool)
    fits = is_integer and abs(value) < 2**53
    return {"kind": "answer", "value": operator.index(value) if fits else repr(value)[:1000]}


def load(text, name, class_name, function_name, is_leetcode, process_per_case):
    def new_scope():
        scope = judge_globals(text)
        scope["__file__"] = name
        return scope

    tree = parse(text, name)
    solution = find(tree, class_name, function_name)
    needed = needed_by(solution, tree)
    refuse_python_2(tree, needed, name)
    scope = new_scope()
    top_level = run_top_level(tree, needed, scope, name, function_name)
    is_class = isinstance(solution, ast.ClassDef)
    if is_class and not hasattr(scope[solution.name], function_name):
        raise Refusal("it defines no function " + function_name)

    def call(request):
        nonlocal scope
        values = json.loads(request)
        if not is_leetcode:
            values = [Integers(value) if isinstance(value, list) else value for value in values]
        try:
            if scope is None:
                scope = new_scope()
                for code in top_level:
                    exec(code, scope)
            solve = getattr(scope[solution.name](), function_name) if is_class else scope[function_name]
            attempt = attempt_of(solve(*values))
        except BaseException as error:
            reason = missing_behind(error)
            if reason:
                attempt = {"kind": "notRun", "reason": reason}
            else:
                attempt = {"kind": "crash", "detail": describe(error, name)}
        if process_per_case:
            scope = None
        return json.dumps(attempt)

    return call
`;
