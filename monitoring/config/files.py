"""How to read a file, where that cannot be told from its contents."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator


class FileOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    encoding: str | None = Field(None, description="Text encoding, such as cp1252. Default UTF-8.")
    delimiter: str | None = Field(None, description="The character between cells, or 'tab'.")
    decimal: Literal[".", ","] | None = Field(None, description="The decimal mark: '.' or ','.")
    date_format: str | None = Field(
        None, description="A pattern such as %d/%m/%Y, or 'excel' for spreadsheet day numbers."
    )
    header_row: int | None = Field(None, ge=1, description="The row of column names, from 1.")
    sheet: str | None = Field(
        None, coerce_numbers_to_str=True, description="The name of the worksheet to read."
    )

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        try:
            "a".encode(name or "utf-8")
        except LookupError:
            raise ValueError(f"unknown encoding {name!r}; try cp1252 or utf-16") from None
        return name

    @field_validator("delimiter")
    @classmethod
    def _one_character(cls, text: str | None) -> str | None:
        if text in ("tab", r"\t"):
            return "\t"
        if text is not None and (len(text) != 1 or text in '"\r\n\0'):
            raise ValueError("the delimiter is one character, such as ';', or 'tab'")
        return text
