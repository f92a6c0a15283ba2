from io import BytesIO

import segno
from fastapi import Response


def qr_image(link: str) -> Response:
    image = BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", border=3, dark="#14231c", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
