#!/usr/bin/python3
"""Writes the bindings' raw declarations from libpantin's headers. With --check, it only names those that are out of date."""

import json
import re
import sys
from xml.sax.saxutils import escape

from headers import TOP, Api, Function, Value, read

NOTICE = "Written by data/bindings/generate.py from libpantin's headers. Do not edit."
# Each C type in C#; in a DataView; and its size on wasm32.
SCALARS = {
    "bool": ("bool", "Uint8", 1), "char": ("byte", "Uint8", 1), "uint8_t": ("byte", "Uint8", 1),
    "uint16_t": ("ushort", "Uint16", 2), "int32_t": ("int", "Int32", 4), "uint32_t": ("uint", "Uint32", 4),
    "int64_t": ("long", "BigInt64", 8), "uint64_t": ("ulong", "BigUint64", 8), "size_t": ("nuint", "Uint32", 4),
    "float": ("float", "Float32", 4), "double": ("double", "Float64", 8), "void": ("void", "", 0),
}
OWNERS = {"PantinActor": "Actor", "PantinCharacter": "Character", "PantinWorld": "World"}


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return name[0].lower() + pascal(name)[1:]


def words(members: dict[str, int]) -> dict[str, int]:
    return {name.lower().replace("_", "-"): value for name, value in members.items()}


def is_text(value: Value) -> bool:
    return value.type == "char" and value.stars == 1


def lua(api: Api) -> str:
    lines = ["ffi.cdef([[", *api.plain, "]])", "local CONSTANTS = {"]
    lines += [f"    {name} = {value}," for name, value in api.constants.items()] + ["}", "local ENUMS = {"]
    for name, members in api.enums.items():
        lines.append(f"    {name[6:]} = {{ " + ", ".join(f'["{word}"] = {value}' for word, value in words(members).items()) + " },")
    return "\n".join([f"-- {NOTICE}", *lines, "}", "-- End of the generated part."])


def javascript(api: Api) -> str:
    sizes = {name: (size, size) for name, (_, _, size) in SCALARS.items()} | {name: (4, 4) for name in api.enums}
    lines = [f"// {NOTICE}", f"export const CONSTANTS = {json.dumps(api.constants)};", "export const ENUMS = {"]
    lines += [f"  {name[6:]}: {json.dumps(words(members))}," for name, members in api.enums.items()]
    lines += ["};", "/** On wasm32.", " * @type {Record<string, {size: number, fields: Record<string,",
              " *   {at: number, type: string, pointer?: boolean, length?: number, countedBy?: string}>}>} */", "export const STRUCTS = {"]
    types = []
    for name, fields in api.structs.items():
        end, widest, places, members = 0, 1, {}, []
        for value in fields:
            size, alignment = (4, 4) if value.stars else sizes[value.type]
            at = -(-end // alignment) * alignment
            end, widest = at + size * max(value.length, 1), max(widest, alignment)
            kind, typed = value.type[6:], f'Structs["{value.type[6:]}"]'
            if value.type == "char":
                kind, typed = "text", "string | null"
            elif value.type in api.enums:
                typed = f"(keyof typeof ENUMS.{kind})" + ("[]" if min(api.enums[value.type].values()) == 1 else "")
            elif value.type not in api.structs:
                kind = "Uint32" if value.stars else SCALARS[value.type][1]
                typed = ("bigint" if kind == "BigUint64" else "number") + ("[]" if value.length else "")
            elif value.stars:
                typed += "[]" if value.counted_by else " | null"
            more = {"pointer": value.stars > 0 and kind != "Uint32", "length": value.length,
                    "countedBy": value.counted_by and camel(value.counted_by)}
            places[camel(value.name)] = {"at": at, "type": kind} | {key: each for key, each in more.items() if each}
            members.append(f"{camel(value.name)}: {typed}")
        sizes[name] = (-(-end // widest) * widest, widest)
        lines.append(f"  {name[6:]}: {json.dumps({'size': sizes[name][0], 'fields': places})},")
        types.append(f" *   {name[6:]}: {{{', '.join(members)}}},")
    lines += ["};", "/** @typedef {{", *types, " * }} Structs */", "/** What each pantin_character_ function gives. */",
              "export const INFOS = /** @type {const} */ ({"]
    for function in api.functions:
        if function.name.startswith("pantin_character_") and function.result.type in api.structs:
            lines.append(f'  {function.name.removeprefix("pantin_character_")}: "{function.result.type[6:]}",')

    def number(value: Value) -> str:
        return "bigint" if value.type.endswith("64_t") and not value.stars else "number"

    lines += ["});", "/** The module's exports. A pointer is an offset into its memory.", " * @typedef {{"]
    for function in api.functions:
        parameters = ", ".join(f"{camel(each.name)}: {number(each)}" for each in function.parameters)
        lines.append(f" *   {function.name}({parameters}): {number(function.result)},")
    return "\n".join(lines + [" * }} Exports */", ""])


def sharp_type(value: Value, api: Api) -> str:
    if is_text(value):
        return "PantinText"
    if value.type == "double" and value.length:
        return "PantinPoint" if value.length == 3 else "PantinPair"
    if value.type in SCALARS or value.type in api.structs or value.type in api.enums:
        return SCALARS.get(value.type, (value.type,))[0] + "*" * value.stars
    return "IntPtr" + "*" * (value.stars - 1)


def sharp_doc(doc: str) -> list[str]:
    return [f"    /// <summary>{escape(doc)}</summary>"] if doc else []


def sharp_import(function: Function, api: Api) -> str:
    def parameter(value: Value) -> str:
        kind = sharp_type(value, api) + ("*" if value.length else "")
        if value.type in ("PantinCharacter", "PantinWorld") and not function.name.endswith("_free"):
            kind = OWNERS[value.type]
        kind = {"PantinText": "[MarshalAs(UnmanagedType.LPUTF8Str)] string", "bool": "[MarshalAs(UnmanagedType.U1)] bool"}.get(kind, kind)
        return f"{kind} @{camel(value.name)}"

    result = sharp_type(function.result, api)
    marshal = " [return: MarshalAs(UnmanagedType.U1)]" if result == "bool" else ""
    return (f"    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]{marshal} public static extern {result} "
            f"{function.name}({', '.join(map(parameter, function.parameters))});")


def sharp_member(function: Function, api: Api) -> str:
    """A method or property for a function whose parameters need no thought. Any other must be written by hand."""
    owner, arguments, declared = function.parameters[0], [], []
    for value in function.parameters:
        if value is owner:
            arguments.append("this" if owner.type != "PantinActor" else "Reading" if owner.const else "Writing")
        elif owner.type == "PantinActor" and value.name in ("character", "context"):
            arguments.append(pascal(value.name))
        elif value.length or (value.stars and not is_text(value)):
            raise ValueError(f"{function.name} needs a wrapper in data/csharp")
        else:
            declared.append(f"{'string' if is_text(value) else sharp_type(value, api)} {camel(value.name)}")
            arguments.append(camel(value.name))
    result, call = sharp_type(function.result, api), f"Native.{function.name}({', '.join(arguments)})"
    if function.result.type in api.structs:
        result, call = function.result.type + "?", f"Unmanaged.Copy({call})"
    elif result == "PantinResult":
        call = f"Finish({call})" if "Context" in arguments else f"PantinException.Check({call})"
    if owner.type == "PantinActor":
        call = f"Kept({call})"
    name = pascal(re.sub(r"^pantin_(actor_|character_|world_)?", "", function.name))
    signature = f"({', '.join(declared)})" if declared or not owner.const else ""
    return f"    public {result} {name}{signature} => {call};"


def csharp(api: Api) -> str:
    by_hand = "".join(path.read_text() for path in (TOP / "data/csharp").glob("*.cs") if path.name != "Native.cs")
    lines = [f"// <auto-generated> {NOTICE} </auto-generated>", "using System;", "using System.Runtime.InteropServices;", "",
             "namespace Pantin {"]
    for name, members in api.enums.items():
        flags = "[Flags] " if min(members.values()) == 1 else ""
        lines.append(f"{flags}public enum {name} {{ {', '.join(f'{pascal(word)} = {value}' for word, value in members.items())} }}")
    for name, fields in api.structs.items():
        lines.append(f"public unsafe partial struct {name} {{")
        for value in fields:
            kind, member = sharp_type(value, api), pascal(value.name)
            lines += sharp_doc(value.doc)
            if value.counted_by:
                lines.append(f"    public ReadOnlySpan<{value.type}> {member} => new({member}Pointer, (int){pascal(value.counted_by)});")
            elif value.stars and value.type in api.structs:
                lines.append(f"    public {value.type}? {member} => Unmanaged.Copy({member}Pointer);")
            if value.length and value.type != "double":
                lines.append(f"    public fixed {kind} {member}[{value.length}];")
            else:
                lines.append(f"    public {kind} {member}{'Pointer' if value.stars and value.type in api.structs else ''};")
        lines.append("}")
    lines += ["/// <summary>libpantin as its headers declare it.</summary>", "public static unsafe class Native {",
              '    const string Library = "libpantin";']
    for name, number in api.constants.items():
        lines.append(f"    public const {'double' if isinstance(number, float) else 'int' if number < 2**31 else 'long'} {pascal(name)} = {number};")
    lines += [sharp_import(function, api) for function in api.functions] + ["}"]
    for c_name, name in OWNERS.items():
        lines.append(f"public unsafe partial class {name} {{")
        for function in api.functions:
            if function.parameters and function.parameters[0].type == c_name and f"Native.{function.name}(" not in by_hand:
                lines += sharp_doc(function.doc) + [sharp_member(function, api)]
        lines.append("}")
    return "\n".join(lines + ["}", ""])


def main() -> int:
    api, module = read(), "data/examples/love/pantin.lua"
    texts = {
        "data/csharp/Native.cs": csharp(api),
        "data/web/layout.js": javascript(api),
        module: re.sub(r"(?s)-- Written by .*-- End of the generated part\.", lambda _: lua(api), (TOP / module).read_text()),
    }
    stale = [name for name, text in texts.items() if not (TOP / name).exists() or (TOP / name).read_text() != text]
    if stale and "--check" in sys.argv:
        sys.exit(f"run data/bindings/generate.py to renew {', '.join(stale)}")
    for name in stale:
        (TOP / name).write_text(texts[name])
    return 0


if __name__ == "__main__":
    sys.exit(main())
