"""Usage: link_order.py PROGRAM TRACE...

Prints a linker script that puts together the code and the constants that the traces touched. They
are from Valgrind's lackey. The kernel reads and maps a file in pieces of 64 KiB or more, so a
scattered start makes nearly the whole program resident.

PROGRAM must be linked so that no two sections share a string, or a trace would show the wrong one.
"""

import bisect
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

STRETCH_SECTIONS = 60
SHARED_NAME = r"\.(text|rodata)(\.(str|cst|sse)[\d.]+|\.avx|\.unlikely|\.startup)?"
OWN_OBJECTS = ("*application.o", "*.ltrans*")
ENTRY_POINT = "*crt*.o(.text)"

# What a start touches and no trace shows: the vDSO's set-up, the reading ahead, which needs this
# script, and the paths that only the kernel reads.
UNSEEN_AT_START = {f"*:dl-{name}.o(.text)" for name in ("object", "lookup", "setup_hash")}
UNSEEN_AT_START |= {"*:madvise.o(.text)", "*libc.a:*(.rodata.str1.*)"}
# Code for processors that Valgrind does not emulate, and for large replies.
UNSEEN_LATER = {".text.crc32_*", ".text.load_8", ".text.dispatch_*", "*:strstr-sse2-*.o(.text)"}
UNSEEN_LATER |= {"*x25519-*.o(.text)", "*-armv8*.o(.text)", "*v8-armx*.o(.text)"}
UNSEEN_LATER |= {"*:mremap.o(.text)"}
# Each declared type has these two small functions, and any route uses some.
OF_EVERY_TYPE = {f"{owner}(.text.*_{name})" for owner in OWN_OBJECTS for name in ("type", "hook*")}
# Only the first eighth of these tables is read, so they go last.
MOSTLY_UNUSED_END = "*:C-ctype.o(.rodata)"
# The ends of the names of glibc's string functions: on arm64, with AVX-512, and with RTM.
STRING_FAMILIES = [("", "_*"), ("-evex", "-evex-*", "-avx512", "-avx512-un*"), ("-avx*-rtm",)]


class Section(NamedTuple):
    address: int
    size: int
    name: str
    member: str  # of an archive; empty for the output of link-time optimisation


def input_sections(program: str) -> list[Section]:
    layout = Path(f"{program}.map").read_text().partition("Linker script and memory map")[2]
    rows = re.findall(
        r"^ (\.(?:text|rodata)\S*)\s+0x(\w+)\s+0x(\w+) [^(\n]*\(?([^)\n]*)", layout, re.MULTILINE
    )
    found = (Section(int(at, 16), int(size, 16), name, member) for name, at, size, member in rows)
    return sorted(section for section in found if section.size)


def touched_sections(sections: list[Section], trace: str) -> list[Section]:
    """In the order of their first use."""
    distinct = "/^(I | [LM]) / && !seen[$2]++ { print $2 }"
    lines = subprocess.check_output(["awk", distinct, trace], text=True).split()
    starts = [section.address for section in sections]
    addresses = (int(line.partition(",")[0], 16) for line in lines)
    nearest = ((sections[bisect.bisect(starts, at) - 1], at) for at in addresses)
    return list({each: None for each, at in nearest if 0 <= at - each.address < each.size})


def patterns_of(section: Section) -> list[str]:
    """The name of a section that holds one function or variable, or else its object too."""
    name = section.name
    is_shared = re.fullmatch(SHARED_NAME, name)
    if section.member:
        return [f"*:{section.member}({name})" if is_shared else name]
    if is_shared and name.startswith(".text"):
        return [ENTRY_POINT]
    if is_shared:
        return [f"{owner}({name})" for owner in OWN_OBJECTS]
    # The suffixes that the optimiser adds change from build to build.
    stem = re.sub(r"\.((lto_priv|constprop|isra|part|str1)\.|\d+$).*", "", name)
    return [f"{stem}.*str1.*"] if ".str1." in name else [stem, f"{stem}.*[0-9]"]


def stretches_of(runs: list[list[Section]]) -> list[set[str]]:
    """A start finds its code in the order of need, so it can run while the rest is being read. Each
    later run adds its own stretch, so that the first needs no page of those."""
    first = runs[0]
    start = [first[at : at + STRETCH_SECTIONS] for at in range(0, len(first), STRETCH_SECTIONS)]
    stretches = [{ENTRY_POINT}]
    for touched in start + runs[1:]:
        patterns = {pattern for section in touched for pattern in patterns_of(section)}
        stretches.append(patterns.difference(*stretches, [MOSTLY_UNUSED_END]))
    stretches[1] |= UNSEEN_AT_START
    stretches[len(start)] |= UNSEEN_LATER | OF_EVERY_TYPE
    return stretches


def for_other_processors(touched: list[Section]) -> list[set[str]]:
    """glibc picks among the versions of a string function, so each family gets its own stretch."""
    functions = {each.member.partition("-")[0] for each in touched if each.name == ".text.avx"}
    functions.add("strstr")  # It has no AVX version for a trace to show.
    return [
        {
            f"*:{function}{ending}.o({kind}*)"
            for function in functions
            for ending in family
            for kind in (".text", ".rodata")
        }
        for family in STRING_FAMILIES
    ]


def usual_part(kind: str, name: str, stretches: list[set[str]]) -> str:
    """The runtime reads ahead between the two symbols."""
    words = []
    for patterns in stretches:
        ours = sorted(each for each in patterns if re.search(rf"(^|\(){re.escape(kind)}", each))
        names = [each for each in ours if each.startswith(".")]
        words += [each for each in ours if each not in names]
        words += ["*(", *names, ")"] if names else []
    body = textwrap.fill(" ".join(words), 100, break_on_hyphens=False, break_long_words=False)
    return f"\nruntime_usual_{name}_start = .;\n{body}\nruntime_usual_{name}_end = .;\n"


def print_section(name: str, content: str, place: str) -> None:
    print(f"SECTIONS {{ {name} : {{{content}}} }} INSERT {place};")


def main(program: str, *traces: str) -> None:
    sections = input_sections(program)
    runs = [touched_sections(sections, trace) for trace in traces]
    stretches = stretches_of(runs)
    families = for_other_processors([each for touched in runs for each in touched])
    print("/* Written by `make link-order`. A stale list costs memory, never correctness. */")
    print_section(".text.usual", usual_part(".text", "code", stretches + families), "BEFORE .text")

    # The kernel reads the file's end for the program's data, so the first constants go nearest it.
    latest_first = [*stretches[::-1], *families, {MOSTLY_UNUSED_END}]
    constants = usual_part(".rodata", "constants", latest_first)
    print_section(".rodata.usual", constants, "AFTER .gcc_except_table")
    # No trace knows a user's own declarations, so all the rest of theirs and ours come just before.
    print_section(".rodata.unicode", "*(.rodata.utf8proc_*)", "AFTER .rodata")
    own = " ".join(f"{owner}(.rodata*)" for owner in OWN_OBJECTS)
    print_section(".rodata.own", own, "AFTER .gcc_except_table")


if __name__ == "__main__":
    main(*sys.argv[1:])
