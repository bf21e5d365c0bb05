"""The TFRecord container and its `tf.train.Example` message, without the seconds of importing TensorFlow.

A record is its length, the length's checksum, its bytes, and their checksum.
"""

import struct
from collections.abc import Iterator
from typing import Any, BinaryIO

import google_crc32c
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_Field = descriptor_pb2.FieldDescriptorProto
_HEADER = struct.Struct("<8sI")
_CHECKSUM = struct.Struct("<I")
FRAMING_BYTES = _HEADER.size + _CHECKSUM.size


def write_record(file: BinaryIO, data: bytes) -> None:
    length = len(data).to_bytes(8, "little")
    file.write(_HEADER.pack(length, _checksum(length)) + data + _CHECKSUM.pack(_checksum(data)))


def read_records(file: BinaryIO, offset: int = 0) -> Iterator[bytes]:
    """Raises ValueError where the file is cut off or fails a checksum."""
    end = file.seek(0, 2)
    file.seek(offset)
    while file.tell() < end:
        length, expected = _HEADER.unpack(_take(file, _HEADER.size, end))
        _verify(length, expected)
        data = _take(file, int.from_bytes(length, "little"), end)
        _verify(data, *_CHECKSUM.unpack(_take(file, _CHECKSUM.size, end)))
        yield data


def skip_record(file: BinaryIO, offset: int) -> int:
    """Where the record after the one at `offset` starts. Only its length is read, and nothing is verified."""
    file.seek(offset)
    length, _ = _HEADER.unpack(file.read(_HEADER.size))
    return offset + FRAMING_BYTES + int.from_bytes(length, "little")


def _take(file: BinaryIO, count: int, end: int) -> bytes:
    if file.tell() + count > end:
        raise ValueError("it is cut off")
    return file.read(count)


def _verify(data: bytes, expected: int) -> None:
    if _checksum(data) != expected:
        raise ValueError("a checksum does not match")


def _checksum(data: bytes) -> int:
    """CRC-32C, rotated and offset as in TensorFlow's lib/hash/crc32c.h."""
    crc: int = google_crc32c.value(data)
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF


def _example_class() -> Any:
    """The messages of tensorflow/core/example/{feature,example}.proto, in a pool of their own."""
    file = descriptor_pb2.FileDescriptorProto(name="example.proto", syntax="proto3")
    feature = file.message_type.add(name="Feature")
    feature.oneof_decl.add(name="kind")
    lists = {"Bytes": _Field.TYPE_BYTES, "Float": _Field.TYPE_FLOAT, "Int64": _Field.TYPE_INT64}
    for number, (kind, scalar) in enumerate(lists.items(), start=1):
        values = file.message_type.add(name=f"{kind}List")
        values.field.add(name="value", number=1, type=scalar, label=_Field.LABEL_REPEATED)
        feature.field.add(name=f"{kind.lower()}_list", number=number, type_name=values.name, oneof_index=0)
    features = file.message_type.add(name="Features")
    entry = features.nested_type.add(name="FeatureEntry", options={"map_entry": True})
    entry.field.add(name="key", number=1, type=_Field.TYPE_STRING)
    entry.field.add(name="value", number=2, type_name="Feature")
    features.field.add(name="feature", number=1, type_name="FeatureEntry", label=_Field.LABEL_REPEATED)
    file.message_type.add(name="Example").field.add(name="features", number=1, type_name="Features")
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Example"))


ExampleMessage = _example_class()
