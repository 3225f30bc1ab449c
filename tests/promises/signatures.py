"""Describe how Python names can be called, and find the calls that no longer work."""

import enum
import inspect
from dataclasses import fields, is_dataclass
from importlib import import_module

from django.db.models import Model

PACKAGES = ("accounts", "config", "games")


def describe(names):
    """Map each "module:name", and each public member of a class, to its parameters or to None."""
    described = {}
    for name in names:
        value = find(name)
        described[name] = parameters(value)
        if inspect.isclass(value) and _is_ours(value):
            for member in _members(value):
                described[f"{name}.{member}"] = parameters(getattr(value, member, None))
    return described


def find(name):
    module, _, path = name.partition(":")
    first, _, member = path.partition(".")
    value = getattr(import_module(module), first)
    if not member:
        return value
    if is_dataclass(value) and member in {field.name for field in fields(value)}:
        return getattr(value, member, None)  # a field with no default is not on the class
    return getattr(value, member)


def parameters(value):
    """For example `["a", "b=", "*", "c"]`, where `=` marks a parameter that has a default."""
    value = inspect.unwrap(value) if callable(value) else value
    if not (inspect.isfunction(value) or inspect.ismethod(value) or inspect.isclass(value)):
        return None
    if isinstance(value, enum.EnumType) or (inspect.isclass(value) and not _is_ours(value)):
        return None
    try:
        listed = _signature(value).parameters.values()
    except ValueError:  # it inherits its constructor from a built-in type
        return None
    words = []
    for each in listed:
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        words.append(stars + each.name + ("" if each.default is each.empty else "="))
    return words


def fault(then, now):
    """Say why a call that suited the parameters `then` could fail on the parameters `now`."""
    if now is None:
        return "it can no longer be called"
    old, new = _positional(then), _positional(now)
    if new[: len(old)] != old:
        return f"its positional parameters were {old}, and are {new}"
    for stars in (1, 2):
        if _takes_any(then, stars) and not _takes_any(now, stars):
            return "it no longer takes extra arguments"
    if lost := _named(then) - _named(now):
        return f"it no longer takes {sorted(lost)}"
    if required := _required(now) - _required(then):
        return f"it now requires {sorted(required)}"
    return None


def _signature(value):
    """In early releases of 3.11, `inspect` prefers any inherited `__new__` to an `__init__`."""
    for cls in value.__mro__ if type(value) is type else ():
        if "__new__" in vars(cls):
            break
        if inspect.isfunction(vars(cls).get("__init__")):
            return inspect.signature(cls)
    return inspect.signature(value)


def _is_ours(value):
    return value.__module__.partition(".")[0] in PACKAGES


def _members(cls):
    """A model's columns are left out: tables change through migrations."""
    code = (property, classmethod, staticmethod)
    for name, value in vars(cls).items():
        is_code = inspect.isfunction(value) or isinstance(value, code)
        is_ours = not inspect.isfunction(value) or _is_ours(value)
        if not name.startswith("_") and is_ours and (is_code or not issubclass(cls, Model)):
            yield name


def _positional(words):
    end = next((n for n, word in enumerate(words) if word[0] == "*"), len(words))
    return [word.rstrip("=") for word in words[:end]]


def _takes_any(words, stars):
    return any(word.count("*") == stars and word != "*" for word in words)


def _named(words):
    return {word.rstrip("=") for word in words if word[0] != "*"}


def _required(words):
    return {word for word in words if word[0] != "*" and word[-1] != "="}
