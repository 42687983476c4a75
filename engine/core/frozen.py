"""Frozen dataclasses that are quick to declare and to build."""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from functools import cache
from operator import attrgetter
from types import CodeType, FunctionType
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True, slots=True)`, for plain fields with plain defaults or none.

    That compiles six methods for each class, which for hundreds of classes holds up the first game.
    These classes share their code, and fill their slots without looking each one up.
    """
    doc, cls.__doc__ = cls.__doc__, cls.__name__  # or a docstring would be made from its signature
    made: Any = dataclass(init=False, repr=False, eq=False, slots=True)(cls)
    names = tuple(one.name for one in fields(made))
    values: Callable[[Any], Any] = attrgetter(*names) if names else lambda _self: ()

    def equals(self: Any, other: Any) -> Any:
        if other.__class__ is not self.__class__:
            return NotImplemented
        return values(self) == values(other)

    def restore(self: Any, state: list[Any]) -> None:
        for name, value in zip(names, state, strict=True):
            object.__setattr__(self, name, value)

    made.__doc__, made.__init__, made.__repr__ = doc, _initializer(made, names), _describe
    made.__eq__, made.__hash__ = equals, lambda self: hash(values(self))
    made.__getstate__, made.__setstate__ = lambda self: [getattr(self, name) for name in names], restore
    made.__setattr__ = made.__delattr__ = _refuse
    made.__dataclass_params__.frozen = made.__dataclass_params__.eq = True
    return made  # type: ignore[no-any-return]


def _initializer(cls: Any, names: tuple[str, ...]) -> Callable[..., None]:
    defaults = tuple(one.default for one in fields(cls) if one.default is not MISSING)
    required = fields(cls)[: len(names) - len(defaults)]
    if hasattr(cls, "__post_init__") or any(
        one.default is not MISSING or one.default_factory is not MISSING for one in required
    ):
        raise TypeError(f"{cls.__name__} needs an ordinary dataclass")
    setters = {f"set{index}": getattr(cls, name).__set__ for index, name in enumerate(names)}
    code = _filling(len(names)).replace(co_varnames=("self", *names))
    function = FunctionType(code, setters, "__init__", defaults or None)
    function.__qualname__ = f"{cls.__qualname__}.__init__"
    function.__annotations__ = {one.name: one.type for one in fields(cls)} | {"return": None}
    return function


@cache
def _filling(count: int) -> CodeType:
    """The code of a method that hands each of so many arguments to a setter of its own."""
    arguments = "".join(f", value{index}" for index in range(count))
    body = "; ".join(f"set{index}(self, value{index})" for index in range(count)) or "pass"
    module = compile(f"def __init__(self{arguments}): {body}", "<string>", "exec")
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType))


def _describe(self: Any) -> str:
    shown = ", ".join(f"{one.name}={getattr(self, one.name)!r}" for one in fields(self))
    return f"{type(self).__qualname__}({shown})"


def _refuse(self: Any, name: str, value: Any = None) -> NoReturn:
    raise FrozenInstanceError(f"cannot change field {name!r}")
