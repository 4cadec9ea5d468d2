"""The facts of the Python package, read from its source so that it needn't be built.

The methods that it makes from the library's tables are covered by the facts of JSON-RPC.
"""

import ast
import functools

PUBLIC = ["__init__.py", "gym/__init__.py", "plot/__init__.py", "native.py"]


def by_position(parameters):
    """Those methods take the required first, so making one optional can move the others."""
    return sorted(parameters, key=lambda field: not field.get("required"))


@functools.cache
def statements(path):
    return ast.parse(path.read_text()).body if path.exists() else []  # the build makes _ffi.py


def definition(path, name):
    """Follows relative imports to the file and the statement that define a class or function."""
    for node in statements(path):
        if getattr(node, "name", None) == name:
            return path, node
        if isinstance(node, ast.ImportFrom) and node.level and node.module:
            for alias in node.names:
                if (alias.asname or alias.name) == name:
                    module = path.parents[node.level - 1] / f"{node.module.replace('.', '/')}.py"
                    return definition(module, alias.name)
    return path, None


def function_facts(name, function):
    if any("property" in ast.unparse(decorator) for decorator in function.decorator_list):
        yield name, "attribute"
        return
    given = function.args
    ordered = [argument.arg for argument in given.posonlyargs + given.args]
    named = dict(zip((a.arg for a in given.kwonlyargs), given.kw_defaults, strict=True))
    required = ordered[: len(ordered) - len(given.defaults)]
    yield f"{name} order", ordered
    yield f"{name} requires", required + [key for key, default in named.items() if not default]
    rest = ["*"] * bool(given.vararg) + ["**"] * bool(given.kwarg)
    yield f"{name} allows", ordered + list(named) + rest


def is_public(name):
    return not name.startswith("_") or name.endswith("__")


def attributes(node):
    for member in node.body:
        if isinstance(member, ast.AnnAssign):
            yield ast.unparse(member.target)
    for part in ast.walk(node):
        if isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store):
            if ast.unparse(part.value) == "self":
                yield part.attr


def class_facts(name, path, node):
    for base in map(ast.unparse, node.bases):
        home, inherited = definition(path, base)
        if inherited:
            yield from class_facts(name, home, inherited)
        if not inherited or not home.name.startswith("_"):
            yield f"{name} is {base.partition('[')[0]}", "base"
    yield from (
        (f"{name}.{member}", "attribute") for member in attributes(node) if is_public(member)
    )
    for member in node.body:
        if isinstance(member, ast.FunctionDef) and is_public(member.name):
            if "Engine" in ast.unparse(member.args):
                continue  # only the package has one to pass
            yield from function_facts(f"{name}.{member.name}", member)


def exported(path):
    for node in statements(path):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            yield from ast.literal_eval(node.value)


def python_facts(package):
    for file in PUBLIC:
        module = f"orrery/{file}".removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in exported(package / file):
            home, node = definition(package / file, name)
            yield f"{module}.{name}", "exported"
            if isinstance(node, ast.ClassDef):
                yield from class_facts(f"{module}.{name}", home, node)
            elif node:
                yield from function_facts(f"{module}.{name}", node)
