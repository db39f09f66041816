"""Checks that modules and crates depend one way.

    python3 .ci/check_modules.py [PACKAGE...]

A module depends on the module that defines each item it names, whichever re-export the name goes through. At each level
of the tree, the children (each with all that is under it) and the parent's own code must form no circle. A re-export
alone is no dependency, and neither is a method call, so a child may add an `impl` to its parent's type. Tests do not
count. The sources are read as text: nothing is compiled.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# From the bottom up. A crate may depend on the crates of earlier rows; its tests may depend on any.
LAYERS = [
    ["etlq-core", "etlq-plugin-sdk", "etlq-schemas", "etlq-testdata"],
    ["etlq-symbols"],
    ["etlq-plugins", "etlq-pktmon"],
    ["etlq-query"],
    ["etlq-session"],
    ["etlq-export"],
    ["etlq-view"],
    ["etlq"],
    ["etlq-python"],
]

TOKEN = re.compile(
    r"""(?P<ignored>//[^\n]*|/\*.*?\*/|[bc]?r(?P<hashes>\#*)".*?"(?P=hashes)|[bc]?"(?:\\.|[^"\\])*"
                    |b?'(?:\\.[^']*|[^'\\])'|'\w+)
        |\w+|::|\.\.|\S""",
    re.DOTALL | re.VERBOSE,
)
DEFINING_KEYWORDS = {"const", "enum", "fn", "static", "struct", "trait", "type", "union"}

Segments = tuple[str, ...]


@dataclass
class Token:
    """A word, a sign, or an opening bracket with all that it encloses."""

    text: str
    line: int
    inside: list[Token] = field(default_factory=list)


@dataclass(eq=False)
class Module:
    name: str
    file: Path
    parent: Module | None
    children: dict[str, Module] = field(default_factory=dict)
    defined: set[str] = field(default_factory=set)
    imports: dict[str, Segments] = field(default_factory=dict)
    globs: list[Segments] = field(default_factory=list)
    # Each path that the module's own code names, with the line where it first does.
    named: dict[Segments, int] = field(default_factory=dict)

    def lineage(self) -> list[Module]:
        """The modules from the crate's root down to this one."""
        return [*self.parent.lineage(), self] if self.parent else [self]

    def tree(self) -> Iterator[Module]:
        yield self
        for child in self.children.values():
            yield from child.tree()

    def __str__(self) -> str:
        return "::".join(module.name for module in self.lineage()[1:]) or "crate"


def tokenize(file: Path) -> list[Token]:
    text = file.read_text(encoding="utf-8")
    open_groups: list[list[Token]] = [[]]
    line, counted = 1, 0
    for match in TOKEN.finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        if match["ignored"]:
            continue
        if match[0] in (")", "]", "}"):
            open_groups.pop()
            continue
        token = Token(match[0], line)
        open_groups[-1].append(token)
        if match[0] in ("(", "[", "{"):
            open_groups.append(token.inside)
    return open_groups[0]


def text_at(tokens: list[Token], at: int) -> str:
    return tokens[at].text if 0 <= at < len(tokens) else ""


def next_of(tokens: list[Token], at: int, *ends: str) -> int:
    return next((end for end in range(at, len(tokens)) if tokens[end].text in ends), len(tokens))


def spelled(tokens: list[Token]) -> str:
    return " ".join(f"{token.text} {spelled(token.inside)}".strip() for token in tokens)


def end_of_item(tokens: list[Token], at: int) -> int:
    """Where the item, field or statement that starts here ends. Only an item's heading can hold a comma."""
    comma = next_of(tokens, at, ",")
    is_item = next_of(tokens, at, "impl", *DEFINING_KEYWORDS) < comma
    return min(next_of(tokens, at, ";", "{"), len(tokens) if is_item else comma)


def use_tree(tokens: list[Token], prefix: Segments = ()) -> Iterator[tuple[str, Segments, int]]:
    """The name that each leaf of a `use` binds (`*` for a glob), with its path and line."""
    start = 0
    while start < len(tokens):
        end = next_of(tokens, start, ",")
        branch, start = tokens[start:end], end + 1
        last = branch[-1]
        words = [token.text for token in branch[: next_of(branch, 0, "as", "{", "*")] if token.text != "::"]
        path = prefix if prefix and words == ["self"] else (*prefix, *words)
        if last.text == "{":
            yield from use_tree(last.inside, path)
        else:
            yield path[-1] if last.text == "self" else last.text, path, last.line


def read_module(module: Module, tokens: list[Token], folder: Path, is_top_level: bool = True) -> None:
    """Notes what the tokens define, import and name. The files of child modules are in `folder`."""
    at = 0
    while at < len(tokens):
        token, before, after = tokens[at], text_at(tokens, at - 1), text_at(tokens, at + 1)
        if token.text == "[" and before == "#" and re.match(r"cfg \( (all \( )?test\b", spelled(token.inside)):
            at = end_of_item(tokens, at)
        elif token.text == "use" and after != "<":
            is_reexport = before == "pub" or (before == "(" and text_at(tokens, at - 2) == "pub")
            end = next_of(tokens, at, ";")
            for name, path, line in use_tree(tokens[at + 1 : end]):
                if name == "*":
                    module.globs.append(path)
                    continue
                module.imports.setdefault(name, path)
                if not is_reexport:
                    module.named.setdefault(path, line)
            at = end
        elif token.text == "mod":
            at += 2
            child = module.children[after] = Module(after, module.file, module)
            if tokens[at].text == ";":
                plain = folder / f"{after}.rs"
                child.file = plain if plain.exists() else folder / after / "mod.rs"
            read_module(child, tokenize(child.file) if tokens[at].text == ";" else tokens[at].inside, folder / after)
        elif token.text.isidentifier():
            path = (token.text,)
            while text_at(tokens, at + 1) == "::" and text_at(tokens, at + 2).isidentifier():
                at += 2
                path += (tokens[at].text,)
            if before in DEFINING_KEYWORDS and len(path) == 1:
                if is_top_level:
                    module.defined.add(token.text)
            elif before not in (".", "::") and after != ":":
                module.named.setdefault(path, token.line)
        else:
            read_module(module, token.inside, folder, is_top_level=False)
        at += 1


# A module, and the name of an item that it defines. The module itself has no such name.
Definition = tuple[Module, str | None]
Visited = frozenset[tuple[Module, str]]


def look_up(module: Module, name: str, is_last: bool, visited: Visited) -> Definition | None:
    """What the name means in the module. A function can share its name with a module, so the position decides."""
    if name in module.children and not (is_last and (name in module.imports or name in module.defined)):
        return module.children[name], None
    if name in module.defined:
        return module, name
    if (module, name) in visited:
        return None
    visited |= {(module, name)}
    if name in module.imports:
        return resolve(module, module.imports[name], visited)
    for glob in module.globs:
        source = resolve(module, glob, visited) if glob[0] in ("crate", "self", "super", *module.children) else None
        if source and source[1] is None and (found := look_up(source[0], name, is_last, visited)):
            return found
    return None


def resolve(module: Module, path: Segments, visited: Visited = frozenset()) -> Definition | None:
    """Where the path leads, or `None` if that is outside the crate or a local name."""
    for position, name in enumerate(path):
        if name == "crate":
            module = module.lineage()[0]
        elif name == "super":
            module = module.parent or module
        elif name != "self":
            found = look_up(module, name, position == len(path) - 1, visited)
            if found is None:
                is_made_by_macro = position > 0 and name not in module.imports
                return (module, name) if is_made_by_macro else None
            module, item = found
            if item:
                return found
    return module, None


# For each module, the modules that it depends on, and for each of those the items with the place that names them.
Graph = dict[Module, dict[Module, dict[tuple[Path, str], int]]]


def graphs_by_level(root: Module) -> list[Graph]:
    """One graph for each parent, whose nodes are its children and its own code."""
    graphs: dict[Module, Graph] = defaultdict(lambda: defaultdict(lambda: defaultdict(dict)))
    for module in root.tree():
        for path, line in module.named.items():
            owner, item = resolve(module, path) or (module, None)
            if item is None or owner is module:
                continue
            users, owners = module.lineage(), owner.lineage()
            depth = sum(ancestor in owners for ancestor in users)
            user, used = users[: depth + 1][-1], owners[: depth + 1][-1]
            graphs[users[depth - 1]][user][used].setdefault((module.file, f"{owner}::{item}"), line)
    return list(graphs.values())


def shortest_route(graph: Graph, start: Module, goal: Module) -> list[Module] | None:
    routes, seen = deque([[start]]), {start}
    while routes:
        route = routes.popleft()
        if route[-1] is goal:
            return route
        unseen = [module for module in graph.get(route[-1], {}) if module not in seen]
        seen.update(unseen)
        routes.extend([*route, module] for module in unseen)
    return None


def circles(graph: Graph) -> list[list[Module]]:
    """The shortest circles of the graph, leaving out each that runs through a step of a shorter one."""
    found = [route for user in graph for used in graph[user] if (route := shortest_route(graph, used, user))]
    chosen = []
    taken: set[tuple[Module, Module]] = set()
    for circle in sorted(found, key=lambda circle: (len(circle), list(map(str, circle)))):
        if taken.isdisjoint(steps(circle)):
            taken.update(steps(circle))
            chosen.append(circle)
    return chosen


def steps(circle: list[Module]) -> list[tuple[Module, Module]]:
    return list(zip(circle, [*circle[1:], circle[0]], strict=True))


def module_faults(root_file: Path, workspace: Path) -> Iterator[str]:
    root = Module("crate", root_file, None)
    read_module(root, tokenize(root_file), root_file.parent)
    for graph in graphs_by_level(root):
        for circle in circles(graph):
            lines = ["circle: " + " -> ".join(map(str, [*circle, circle[0]]))]
            for user, used in steps(circle):
                lines.append(f"  {user} uses {used}")
                places: dict[tuple[Path, int], list[str]] = defaultdict(list)
                for (file, item), line in graph[user][used].items():
                    places[file.relative_to(workspace), line].append(item)
                lines += [f"    {file}:{line}: {', '.join(items)}" for (file, line), items in sorted(places.items())]
            yield "\n".join(lines)


def layer_faults(package: dict[str, Any]) -> Iterator[str]:
    layer_of = {name: layer for layer, names in enumerate(LAYERS) for name in names}
    if package["name"] not in layer_of:
        yield "has no layer: add it to LAYERS in .ci/check_modules.py"
        return
    for dependency in package["dependencies"]:
        if dependency["kind"] != "dev" and layer_of.get(dependency["name"], -1) >= layer_of[package["name"]]:
            yield f"depends on {dependency['name']}, which is not in a layer below it"


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks that modules and crates depend one way.")
    parser.add_argument("packages", nargs="*", help="the packages to check (default: all of the workspace)")
    wanted = parser.parse_args().packages
    command = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    metadata = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    packages = {package["name"]: package for package in metadata["packages"]}
    if unknown := set(wanted) - set(packages):
        parser.error(f"no package is called {', '.join(sorted(unknown))}; there are {', '.join(packages)}")

    faults = []
    for name in wanted or packages:
        found = list(layer_faults(packages[name]))
        for target in packages[name]["targets"]:
            if target["kind"][0] not in ("bench", "custom-build", "example", "test"):
                found += module_faults(Path(target["src_path"]), Path(metadata["workspace_root"]))
        faults += [f"{name}: {fault}" for fault in found]
    print("\n\n".join(faults) or f"{len(wanted or packages)} crates and their modules depend one way")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
