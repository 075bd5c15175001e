"""Usage: link_order.py PROGRAM TRACE...

Prints a linker script that puts together what ran in the callgrind traces. The kernel maps a file
64 KiB at a time, so scattered start-up code makes nearly the whole program resident.
"""

import bisect
import re
import subprocess
import sys
import textwrap
from pathlib import Path


def traced_addresses(program: str, traces: list[str]) -> list[int]:
    text = "".join(Path(trace).read_text() for trace in traces)
    names = set(re.findall(r"^c?fn=\(\d+\) ([^'\n]+)", text, re.MULTILINE))
    symbols = subprocess.check_output(["nm", "--defined-only", program], text=True)
    rows = (line.split() for line in symbols.splitlines())
    return [int(address, 16) for address, _, name in rows if name in names]


def code_sections(program: str) -> list[tuple[int, str, str]]:
    """Each input section's address, name, and archive member if it has one."""
    layout = Path(f"{program}.map").read_text().partition("Linker script and memory map")[2]
    rows = re.findall(
        r"^ (\.text\S*)\s+0x(\w+)\s+0x0*[1-9a-f]\w* [^(\n]*\(?([^)\n]*)", layout, re.M
    )
    return sorted((int(address, 16), name, member) for name, address, member in rows)


def statement(output: str, patterns: list[str]) -> str:
    body = textwrap.fill(" ".join(patterns), 100, break_on_hyphens=False, break_long_words=False)
    return f"SECTIONS {{ {output}.start : {{\n{body}\n}} }} INSERT BEFORE {output};"


def main(program: str, *traces: str) -> None:
    sections = code_sections(program)
    starts = [address for address, _, _ in sections]
    ran = {sections[bisect.bisect(starts, at) - 1] for at in traced_addresses(program, [*traces])}
    # Only a probe of this object runs under callgrind, and it is an eighth of the program.
    ran = {section for section in ran if "avx512" not in section[2]}

    functions = sorted({name for _, name, _ in ran if name.count(".") > 1} - {".text.unlikely"})
    # glibc and assembly have one section for a whole object.
    objects = sorted({member for _, name, member in ran if name == ".text" and member})
    members = sorted({member for _, _, member in ran if member})

    print("/* Written by `make link-order`. A stale list costs memory, never correctness. */")
    print(statement(".text", [*(f"*:{name}(.text)" for name in objects), "*(", *functions, ")"]))
    print(statement(".rodata", [f"*:{name}(.rodata*)" for name in members]))


if __name__ == "__main__":
    main(*sys.argv[1:])
