"""Holds the C ABI to a baseline, with abidiff."""

import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

TERSE = ["--no-show-locs", "--no-corpus-path", "--no-comp-dir-path", "--no-architecture"]
TERSE += ["--no-elf-needed", "--no-parameter-names", "--short-locs", "--type-id-style", "hash"]


def read_headers(include):
    return "".join(path.read_text() for path in sorted(include.glob("orrery/*.h")))


def inclusions(include):
    return [f"#include <orrery/{path.name}>" for path in sorted(include.glob("orrery/*.h"))]


def describe(include, library):
    """Returns abidw's XML for the headers and the static library.

    Rows travel as `void *` and enums as integers, so no function leads abidw to them. A variable
    of each public type does, and one for each function spares building the library with -g.
    """
    headers = read_headers(include)
    types = [f"{kind} {name}" for kind, name in re.findall(r"(struct|enum) (orr_\w+) \{", headers)]
    types += [f"__typeof__({name})" for name in re.findall(r"ORR_API [^;(#]*?(\w+)\(", headers)]
    variables = [f"{text} *pinned_{re.search(r'orr_[a-z0-9_]+', text)[0]};" for text in types]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "public.c").write_text("\n".join(inclusions(include) + variables))
        whole = ["-Wl,--whole-archive", library, "-Wl,--no-whole-archive"]
        link = ["gcc", "-std=c11", "-g", "-shared", "-fPIC", "-I", include, "public.c", *whole]
        subprocess.run([*link, "-o", "public.so"], cwd=folder, check=True)
        return subprocess.check_output(["abidw", *TERSE, "public.so"], cwd=folder, text=True)


def fixed_structs(include):
    """Those that have neither a size nor a stride, and whose comments say so."""
    pattern = r"never[\s*]+grows[^/]*/\s*typedef struct (\w+)"
    return set(re.findall(pattern, read_headers(include)))


def without_additions(present, baseline, fixed):
    """Takes out new enum values and appended members, so that abidiff need excuse nothing.

    Its own rule for appended members also hides other changes to the same struct.
    """
    present, baseline = ElementTree.fromstring(present), ElementTree.fromstring(baseline)
    known = {value.get("name") for value in baseline.iter("enumerator")}
    for enum in present.iter("enum-decl"):
        for value in enum.findall("enumerator"):
            if value.get("name") not in known:
                enum.remove(value)
    sizes = {old.get("name"): old.get("size-in-bits") for old in baseline.iter("class-decl")}
    for struct in present.iter("class-decl"):
        size = sizes.get(struct.get("name"))
        if size and struct.get("name") not in fixed:
            cut(struct, int(size))
    return ElementTree.tostring(present, encoding="unicode").replace('"', "'")


def cut(struct, bits):
    for member in struct.findall("data-member"):
        if int(member.get("layout-offset-in-bits")) >= bits:
            struct.remove(member)
            struct.set("size-in-bits", str(bits))


def differences(baseline, present, fixed):
    """Returns abidiff's report, which is empty if there are only additions."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "baseline.xml").write_text(baseline)
        Path(folder, "present.xml").write_text(without_additions(present, baseline, fixed))
        # What it calls harmless, such as a renamed member, still breaks a caller's source.
        command = ["abidiff", "--no-added-syms", "--harmless", "--no-default-suppression"]
        command += ["baseline.xml", "present.xml"]
        run = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=False)
    return (run.stdout or "abidiff failed") if run.returncode else ""


def macros(include):
    """Each public macro's value, or its parameters if it has any. The ABI version may go up."""
    source = "\n".join(inclusions(include))
    command = ["gcc", "-dM", "-E", "-I", include, "-"]
    defined = subprocess.check_output(command, input=source, text=True)
    return {
        name: parameters or value
        for name, parameters, value in re.findall(r"#define (ORR_\w+)(\(.*?\))? (.*)", defined)
        if name not in ("ORR_API", "ORR_EXPORT", "ORR_ABI_VERSION")
    }
