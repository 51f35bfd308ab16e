"""Numbers as they are printed."""


def number(value: float, spec: str = "", plus: bool = False) -> str:
    """With a true minus sign, which a hyphen is not."""
    return f"{'−' if value < 0 else '+' if plus else ''}{abs(value):{spec}}"
