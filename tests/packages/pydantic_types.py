"""Takes a model with Pydantic's less plain types through a link and back."""

import datetime as dt
import enum
import uuid
from decimal import Decimal

from agent_question_forms import FormError, check, decode, link, read
from pydantic import BaseModel, ConfigDict, Field, RootModel, SecretStr, computed_field, field_serializer
from pydantic.json_schema import SkipJsonSchema


class Level(enum.IntEnum):
    LOW = 1
    HIGH = 2


class Record(BaseModel):
    model_config = ConfigDict(strict=True)

    name: str = Field(validation_alias="given", serialization_alias="shown")
    level: Level
    amount: Decimal
    tiny: Decimal | None
    huge: int
    ratio: float
    day: dt.date
    moment: dt.datetime
    key: uuid.UUID
    remark: str | None = "none"

    @computed_field
    @property
    def double(self) -> float:
        return 2 * self.ratio


def returned(model, into, **given):
    url = link(model, base="https://forms.example")
    return read({"formId": decode(url)["id"], "given": given, "changes": len(given)}, form=url, into=into)


record = Record(
    given="Ann",
    level=Level.HIGH,
    amount=Decimal("1.50"),
    tiny=Decimal("1E-9"),
    huge=2**63 - 1,
    ratio=1e-7,
    day=dt.date(2027, 2, 28),
    moment=dt.datetime(2027, 2, 28, 10, 30, 1, 5, tzinfo=dt.timezone.utc),
    key=uuid.UUID(int=7),
    remark=None,
)
for into in (record, Record):
    assert repr(returned(record, into)).replace("TzInfo(0)", "datetime.timezone.utc") == repr(record)

changed = returned(record, Record, level="1", amount="0.10", tiny="", huge="1" * 19, day="2028-01-01")
assert (changed.level, str(changed.amount), changed.tiny) == (Level.LOW, "0.10", None)
assert (changed.huge, changed.day) == (int("1" * 19), dt.date(2028, 1, 1))

Names = RootModel[list[str]]
assert returned(Names(["a", "b"]), Names).root == ["a", "b"]
Count = RootModel[int]
assert returned(Count(10**30 + 1), Count).root == 10**30 + 1

assert returned(record, record, moment="2028-01-03 9:05").moment.isoformat() == "2028-01-03T09:05:00+00:00"
for text in ("soon", "1430"):
    try:
        returned(record, Record, moment=text)
        raise AssertionError("it was accepted")
    except FormError as error:
        assert [problem["pointer"] for problem in error.problems] == ["/moment"]


class Order(BaseModel):
    cents: int
    margin: int = Field(0, exclude=True)
    token: SkipJsonSchema[SecretStr]
    labels: SkipJsonSchema[dict[str, str]]

    @field_serializer("cents")
    def in_euros(self, cents):
        return cents / 100


order = Order(cents=500, margin=7, token="hidden", labels={"a": "b"})
assert returned(order, order) == order
assert "hidden" not in str(decode(link(order, base="https://forms.example")))


class Loose(BaseModel):
    extras: dict[str, int]


assert [problem["pointer"] for problem in check(Loose)["problems"]] == ["/properties/extras"]
print("passed")
