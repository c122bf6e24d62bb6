"""A JPEG file without its metadata, and with the very same pixels."""

import re

# Within the compressed data, FF is followed by 00 or by a restart marker.
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd7\xff]")
_END, _SCAN, _JFIF, _ADOBE, _COMMENT = 0xD9, 0xDA, 0xE0, 0xEE, 0xFE
_PLAIN_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"


def without_metadata(jpeg: bytes) -> bytes:
    """Pillow could only save it again, which is slow and loses detail.

    Out go EXIF, XMP, IPTC, comments, thumbnails and all that follows the picture's end, such as
    a phone's film of the moment.
    """
    kept, at, scanning = [jpeg[:2]], 2, False
    while marker := _MARKER.search(jpeg, at):
        start, kind = marker.start(), marker[0][1]
        if scanning:
            kept.append(jpeg[at:start])
        if kind == _END:
            break
        at = start + 2 + int.from_bytes(jpeg[start + 2 : start + 4])
        segment, scanning = jpeg[start:at], kind == _SCAN
        # These two say how the colours are coded.
        if kind == _JFIF and segment[4:9] == b"JFIF\0":
            kept.append(_PLAIN_JFIF)
        elif kind == _ADOBE and segment[4:9] == b"Adobe":
            kept.append(b"\xff\xee\x00\x0e" + segment[4:16].ljust(12, b"\0"))
        elif not (_JFIF <= kind <= 0xEF or kind == _COMMENT):
            kept.append(segment)
    else:
        kept.append(jpeg[at:] if scanning else b"")
    return b"".join([*kept, b"\xff\xd9"])
