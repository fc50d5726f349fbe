"""A stand-in for a schema registry, and records that Confluent's serializers write through it.

Usage: confluent.py BOOTSTRAP FOLDER. It prints one line of JSON, with the registry's address and what each topic
should decode to, and then answers each line "TOPIC COUNT" by writing that many Avro orders. The registry wants TLS,
a client certificate (FOLDER/cert.pem and key.pem) and the login reader:s3cr3t.
"""

import base64
import datetime as dt
import json
import ssl
import subprocess
import sys
import threading
import uuid
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlparse

from confluent_kafka import Producer
from confluent_kafka.schema_registry import Schema, SchemaReference, SchemaRegistryClient, header_schema_id_serializer
from confluent_kafka.schema_registry.avro import AvroSerializer
from confluent_kafka.schema_registry.json_schema import JSONSerializer
from confluent_kafka.schema_registry.protobuf import ProtobufSerializer
from confluent_kafka.serialization import MessageField, SerializationContext
from google.protobuf import descriptor_pb2, json_format

BOOTSTRAP, FOLDER = sys.argv[1], Path(sys.argv[2])
SCHEMAS = Path(__file__).parent / "schemas"
CERT, KEY = str(FOLDER / "cert.pem"), str(FOLDER / "key.pem")


class Registry(BaseHTTPRequestHandler):
    entries = []

    def log_message(self, *_):
        pass

    def answer(self, entry, status=200):
        if self.headers["Authorization"] != "Basic " + base64.b64encode(b"reader:s3cr3t").decode():
            entry, status = {"error_code": 401}, 401
        elif entry is None:
            entry, status = {"error_code": 40403, "message": "Schema not found"}, 404
        body = json.dumps(entry).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def find(self, **wanted):
        return next((e for e in self.entries if all(str(e[key]) == value for key, value in wanted.items())), None)

    def do_POST(self):
        _, kind, subject, *registers = urlparse(self.path).path.split("/")
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        entry = self.find(subject=unquote(subject), schema=sent["schema"])
        if registers and not entry:
            entry = sent | {"subject": unquote(subject), "id": len(self.entries) + 1, "guid": str(uuid.uuid4()), "version": 1}
            self.entries.append(entry)
        self.answer(entry)

    def do_GET(self):
        match [unquote(part) for part in urlparse(self.path).path.split("/")[1:]]:
            case ["schemas", kind, name]:
                entry = self.find(**{kind.rstrip("s"): name})
            case ["subjects", subject, "versions", version]:
                entry = self.find(subject=subject, version=version)
            case _:
                entry = None
        if entry and entry.get("schemaType") == "PROTOBUF":
            # Confluent's registry is given a descriptor, and gives back the text of a .proto file.
            name = descriptor_pb2.FileDescriptorProto.FromString(base64.b64decode(entry["schema"])).name
            entry = entry | {"schema": (SCHEMAS / name).read_text()}
        self.answer(entry and {key: value for key, value in entry.items() if value != "AVRO"})


def start_registry():
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=registry", "-addext",
                    "subjectAltName=IP:127.0.0.1", "-keyout", KEY, "-out", CERT], check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=CERT)
    tls.load_cert_chain(CERT, KEY)
    tls.verify_mode = ssl.CERT_REQUIRED
    server = ThreadingHTTPServer(("127.0.0.1", 0), Registry)
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"https://127.0.0.1:{server.server_port}"


def record_of(name, **types):
    return {"type": "record", "name": name, "fields": [{"name": field, "type": kind} for field, kind in types.items()]}


def logical(kind, name, /, **more):
    return {"type": kind, "logicalType": name} | more


def shown(value):
    """How Groupscope's manual says that Python's values appear in JSON."""
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, (dt.datetime, dt.time)):
        return value.isoformat(timespec="microseconds" if value.microsecond % 1000 else "milliseconds").replace("+00:00", "Z")
    return str(value)


URL = start_registry()
registry = SchemaRegistryClient({"url": URL, "basic.auth.user.info": "reader:s3cr3t", "ssl.ca.location": CERT,
                                 "ssl.certificate.location": CERT, "ssl.key.location": KEY})
producer = Producer({"bootstrap.servers": BOOTSTRAP, "queue.buffering.max.messages": 2_000_000})
expected = {}


def write(topic, serializer, value, as_json, key_serializer=None):
    headers = [("trace", b"t-1")]
    key = {"customer": 7}
    key_bytes = key_serializer(key, SerializationContext(topic, MessageField.KEY, headers)) if key_serializer else b"k"
    value_bytes = serializer(value, SerializationContext(topic, MessageField.VALUE, headers))
    producer.produce(topic, value_bytes, key_bytes, partition=0, headers=headers)
    expected.setdefault(topic, []).append({"key": key if key_serializer else "k", "value": as_json})


def write_avro(topic, conf):
    registry.register_schema("shop/address", Schema(json.dumps(record_of("shop.Address", city="string")), "AVRO"))
    order = record_of(
        "shop.Order", id="long", note=["null", "string"], ship_to="Address", bill_to=["null", "shop.Address"],
        state={"type": "enum", "name": "State", "symbols": ["NEW", "PAID"]}, weight="float", rate="double", gift="boolean",
        lines={"type": "array", "items": record_of("Line", sku="string", counts={"type": "map", "values": "int"})},
        raw="bytes", amount=logical("bytes", "decimal", precision=40, scale=2), day=logical("int", "date"),
        fee=logical("fixed", "decimal", name="Fee", size=4, precision=9, scale=4), tip="Fee",
        at=logical("long", "timestamp-millis"), exactly=logical("long", "timestamp-micros"),
        local=logical("long", "local-timestamp-millis"), opens=logical("int", "time-millis"),
        uid=logical("string", "uuid"), follows=["null", "Order"])
    schema = Schema(json.dumps(order), "AVRO", [SchemaReference("shop.Address", "shop/address", 1)])
    first = {"id": -2**53, "note": None, "ship_to": {"city": "北京 \"x\"\n"}, "bill_to": None, "state": "PAID",
             "weight": 0.5, "rate": 0.1, "gift": True, "lines": [{"sku": "", "counts": {"a": 1, "": -2}}, {"sku": "b", "counts": {}}],
             "raw": b"\0\xff", "amount": Decimal("-12345678901234567890123456.05"), "day": dt.date(1969, 12, 31),
             "fee": Decimal("0.0007"), "tip": Decimal("-1.2800"), "at": dt.datetime(1960, 2, 29, 3, 12, 5, 7000, dt.UTC),
             "exactly": dt.datetime(2027, 1, 3, 23, 59, 59, 999999, dt.UTC), "local": dt.datetime(2027, 1, 3, 3, 12, 0, 250000),
             "opens": dt.time(9, 30, 0, 5000), "uid": uuid.uuid4(), "follows": None}
    second = first | {"id": 2, "note": "n", "bill_to": {"city": "Oslo"}, "lines": [], "raw": b"", "follows": first}
    keys = AvroSerializer(registry, json.dumps(record_of("Key", customer="int")), conf=conf)
    for value in first, second:
        write(topic, AvroSerializer(registry, schema, conf=conf), value, json.loads(json.dumps(value, default=shown)), keys)


def write_protobuf(topic, conf):
    subprocess.run(["protoc", f"-I{SCHEMAS}", f"--python_out={FOLDER}", "--include_imports", f"-o{FOLDER}/order.desc",
                    "shop/address.proto", "shop/order.proto"], check=True)
    sys.path.append(str(FOLDER))
    from shop.order_pb2 import Order, Refund

    order = Order(id=2**60 + 1, ship_to={"city": "<北京>", "floors": [1, -2]}, lines=[{"sku": "a", "price": 0.1}, {}],
                  labels={"a": "b"}, state="PAID", placed_at={"seconds": 1_800_000_000, "nanos": 5000}, token=b"\0\xff")
    for value in order, Order.Line(sku="nested"), Refund(reason="first in its file"), Refund():
        write(topic, ProtobufSerializer(type(value), registry, conf), value,
              json_format.MessageToDict(value, always_print_fields_with_no_presence=True, preserving_proto_field_name=True))


def write_json(topic, conf):
    serializer = JSONSerializer(json.dumps({"title": "Order", "type": "object"}), registry, conf=conf)
    value = {"id": 7, "city": "北京", "lines": [{"price": 0.1}, None]}
    write(topic, serializer, value, value)


for name, write_all in ("avro", write_avro), ("protobuf", write_protobuf), ("json", write_json):
    write_all(name, {})
    write_all(name + "-guid", {"schema.id.serializer": header_schema_id_serializer})
producer.flush()
print(json.dumps({"url": URL, "expected": expected}), flush=True)

orders = AvroSerializer(registry, json.dumps(record_of("Order", id="long", customer="string", amount="double", note="string")))
for line in sys.stdin:
    topic, count = line.split()
    context = SerializationContext(topic, MessageField.VALUE)
    values = [orders({"id": number, "customer": f"customer-{number}", "amount": number / 4, "note": "leave it at the door " * 7},
                     context) for number in range(min(int(count), 10_000))]
    for number in range(int(count)):
        producer.produce(topic, values[number % len(values)], f"key-{number}", partition=0)
    producer.flush()
    print("{}", flush=True)
