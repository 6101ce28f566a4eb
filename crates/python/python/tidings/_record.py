"""The base of documents and results. `dataclasses` would double the time that the import takes."""

from typing import Any, ClassVar, NoReturn, TypeVar

R = TypeVar("R", bound="Record")

# A text or a list longer than this is cut short in a `repr`.
MOST_CHARS = 120
MOST_ITEMS = 10


class Record:
    """A value that cannot be changed. Its fields are the attributes with no leading underscore."""

    _names: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._names += tuple(name for name in cls.__annotations__ if not name.startswith("_"))

    @classmethod
    def _of(cls: type[R], fields: dict[str, Any], **more: Any) -> R:
        record = object.__new__(cls)
        record.__dict__.update(fields, **more)
        return record

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._names}

    def to_dict(self) -> dict[str, Any]:
        """Its fields as dicts, lists, texts and numbers, ready for JSON."""
        return {name: plain(value) for name, value in self._fields().items()}

    def __repr__(self) -> str:
        fields = self._fields().items()
        shown = (f"{name}={brief(value)}" for name, value in fields if value not in (None, []))
        return f"{type(self).__name__}({', '.join(shown)})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record) or type(other) is not type(self):
            return NotImplemented
        return self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(tuple(value for value in self._fields().values() if isinstance(value, str)))

    def _refuse(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    __setattr__ = __delattr__ = _refuse


def plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def brief(value: object) -> str:
    if isinstance(value, str) and len(value) > MOST_CHARS:
        return repr(value[:MOST_CHARS] + "…")
    if isinstance(value, list):
        rest = [f"… {len(value) - MOST_ITEMS} more"] if len(value) > MOST_ITEMS else []
        return f"[{', '.join([*map(brief, value[:MOST_ITEMS]), *rest])}]"
    if isinstance(value, dict) and len(repr(value)) > MOST_CHARS:
        return "{…}"
    return f"{value:.4g}" if isinstance(value, float) else repr(value)
