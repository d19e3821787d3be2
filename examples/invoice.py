"""Has a person correct an extracted invoice. Run it with: python invoice.py"""

from decimal import Decimal
from typing import Literal

from agent_question_forms import Declined, ask
from pydantic import BaseModel, Field, field_validator


class Address(BaseModel):
    street: str
    city: str


class Item(BaseModel):
    name: str
    quantity: int = Field(ge=1)
    price: Decimal


class Invoice(BaseModel):
    number: str
    currency: Literal["EUR", "USD", "GBP"]
    items: list[Item]
    billing_address: Address

    @field_validator("number")
    @classmethod
    def has_prefix(cls, number: str) -> str:
        if not number.startswith("INV-"):
            raise ValueError("It must start with INV-.")
        return number


draft = Invoice(
    number="INV-1042",
    currency="EUR",
    items=[
        Item(name="Desk", quantity=1, price=Decimal("199.00")),
        Item(name="Lamp", quantity=2, price=Decimal("24.50")),
    ],
    billing_address=Address(street="1 Mill Lane", city="Leeds"),
)

if __name__ == "__main__":
    try:
        print(ask(draft, timeout=600).model_dump_json())
    except Declined as refusal:
        print(refusal)
