"""The mingw-w64 build. It is inspected and linked against, but not run."""

import re


def test_the_dll_exports_the_whole_interface_and_needs_only_windows(top, run, tmp_path):
    run("meson", "setup", tmp_path, top, "--cross-file", top / "data/cross/mingw-w64.ini", "--werror", "--prefix=/")
    run("meson", "install", "-C", tmp_path, "--destdir", tmp_path / "installed")
    installed = tmp_path / "installed"
    listing = run("x86_64-w64-mingw32-objdump", "-p", installed / "bin/libpantin-1.dll")
    headers = "".join(path.read_text() for path in installed.glob("include/pantin/*.h"))
    declared = set(re.findall(r"^PANTIN_API [^(;]*\b(pantin_\w+)\(", headers, re.MULTILINE))
    assert len(declared) > 50 and set(re.findall(r"^\t\[ *\d+\] (\w+)$", listing, re.MULTILINE)) == declared
    assert set(re.findall(r"DLL Name: (\S+)", listing)) <= {"KERNEL32.dll", "msvcrt.dll"}
    run("x86_64-w64-mingw32-gcc", top / "tests/runtime/scenario/scenario.c", "-I", installed / "include",
        "-L", installed / "lib", "-lpantin", "-o", tmp_path / "scenario.exe")
