"""Reads libpantin's public headers. It knows only the plain C that they are written in, and fails on anything else."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
ALIASES = {"PantinTicks": "int64_t", "PantinId": "uint64_t"}


@dataclass
class Value:
    """A field, a parameter or a result. A pointer to a function has the type "void"."""

    name: str
    type: str
    stars: int = 0
    const: bool = False
    length: int = 0
    doc: str = ""
    counted_by: str = ""  # for a field that points to an array, the field that holds its length


@dataclass
class Function:
    name: str
    result: Value
    parameters: list[Value]
    doc: str


@dataclass
class Api:
    constants: dict[str, float] = field(default_factory=dict)
    enums: dict[str, dict[str, int]] = field(default_factory=dict)  # members lose the prefix that they share
    structs: dict[str, list[Value]] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)
    plain: list[str] = field(default_factory=list)  # each declaration as C, on one line


def header_text(name: str, seen: set[str]) -> str:
    """A header with those that it includes."""
    if name in seen:
        return ""
    seen.add(name)
    [path] = TOP.glob(f"core/*/include/pantin/{name}")
    return re.sub(r'^#include (?:"|<pantin/)(\S+)[">].*', lambda found: header_text(found[1], seen), path.read_text(), flags=re.M)


def read_values(text: str, doc: str = "") -> list[Value]:
    """One declaration, such as `const double *a, b[2]`."""
    if callback := re.search(r"\(\*(\w+)\)\(", text):
        return [Value(callback[1], "void", 1, doc=doc)]
    found = re.fullmatch(r"\s*(const )?(\w+)((?: \**\w+(?:\[\d+\])?,?)+)\s*", text)
    if not found:
        raise ValueError(f"cannot read the declaration {text!r}")
    return [Value(name, ALIASES.get(found[2], found[2]), len(stars), bool(found[1]), int(length or 0), doc)
            for stars, name, length in re.findall(r"(\**)(\w+)(?:\[(\d+)\])?", found[3])]


def bare(text: str) -> str:
    return " ".join(re.sub(r"//.*", "", text).split())


def doc_of(text: str) -> str:
    return " ".join(re.findall(r"///<? (.*)", text))


def read_fields(body: str, api: Api) -> list[Value]:
    fields = [value for text in re.findall(r"(?://.*\n|[^;/])+;(?: *///<.*)?", body)
              for value in read_values(bare(text)[:-1], doc_of(text))]
    for value, following in zip(fields, fields[1:] + [Value("", "")]):
        if (enum := re.match(r"(?:a )?(Pantin\w+)", value.doc)) and enum[1] in api.enums:
            value.type = enum[1]
        if value.stars and value.type in api.structs and following.name.endswith("count"):
            value.counted_by = following.name
    return fields


def read() -> Api:
    api, text = Api(), header_text("pantin.h", set())
    for name, product in re.findall(r"^#define PANTIN_(\w+) ([-(\d].*)", text, re.M):
        factors = re.sub(r"\(Pantin\w+\)|[() ]|PANTIN_", "", product).split("*")
        api.constants[name] = math.prod(api.constants.get(word) or (float if "." in word else int)(word) for word in factors)
    for found in re.finditer(r"^((?:///.*\n)*)((?:typedef |struct |PANTIN_API )[^;{]*(?:\{((?s:.*?))\}[ \w]*)?;)", text, re.M):
        code, name = bare(found[2]).removeprefix("PANTIN_API "), re.findall(r"Pantin\w+|$", found[2])[0]
        if code.startswith("typedef enum"):
            members = dict(re.findall(r"(\w+) = (-?\d+)", code))
            shared = next(i for i, words in enumerate(zip(*(member.split("_") for member in members))) if len(set(words)) > 1)
            api.enums[name] = {member.split("_", shared)[-1]: int(value) for member, value in members.items()}
            code = f"typedef int32_t {name}; enum {{{bare(found[3])}}};"
        elif found[3]:
            api.structs[name] = read_fields(found[3], api)
        elif found[2].startswith("PANTIN_API"):
            head, parameters = code.removesuffix(");").split("(")
            [result] = read_values(head)
            values = [read_values(each)[0] for each in parameters.split(",") if each != "void"]
            api.functions.append(Function(result.name, result, values, doc_of(found[1])))
        api.plain.append(code)
    return api
