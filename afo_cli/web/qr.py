"""Draws an address as a QR code."""

import io

import segno


def qr_text(url: str) -> str:
    text = io.StringIO()
    segno.make(url).terminal(text, compact=True, border=2)
    return text.getvalue().rstrip("\n")


def qr_image(url: str) -> bytes:
    image = io.BytesIO()
    segno.make(url).save(image, kind="svg", border=2, light="#fff", omitsize=True)
    return image.getvalue()
