"""An OTLP receiver on loopback, over HTTP and gRPC."""

import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import ThreadingHTTPServer
from typing import NamedTuple

import grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as pb
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as pb_grpc
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from tests.support.receiver import PostHandler
from tests.support.running import eventually


class Span(NamedTuple):
    name: str
    service: str
    trace: str
    id: str
    parent: str
    attributes: dict
    links: list
    failed: bool
    ms: float


def _plain(attributes):
    return {one.key: getattr(one.value, one.value.WhichOneof("value")) for one in attributes}


def _spans_of(body):
    return [
        Span(
            span.name,
            _plain(process.resource.attributes)["service.name"],
            span.trace_id.hex(),
            span.span_id.hex(),
            span.parent_span_id.hex(),
            _plain(span.attributes),
            [link.span_id.hex() for link in span.links],
            span.status.code == Status.STATUS_CODE_ERROR,
            (span.end_time_unix_nano - span.start_time_unix_nano) / 1e6,
        )
        for process in pb.ExportTraceServiceRequest.FromString(body).resource_spans
        for scope in process.scope_spans
        for span in scope.spans
    ]


class Collector(ThreadingHTTPServer, pb_grpc.TraceServiceServicer):
    """Over HTTP it answers `status`, once `gate` is open."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.bodies, self.headers, self._read = [], [], []
        self.status, self.gate = 200, threading.Event()
        self.gate.set()
        self._grpc = grpc.server(ThreadPoolExecutor(2))
        pb_grpc.add_TraceServiceServicer_to_server(self, self._grpc)
        grpc_port = self._grpc.add_insecure_port("127.0.0.1:0")
        self._ports = {"http/protobuf": self.server_port, "grpc": grpc_port}
        self._grpc.start()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.gate.set()
        self._grpc.stop(0).wait()
        self.shutdown()
        self.server_close()

    def variables(self, protocol="http/protobuf", **others):
        given = {
            "exporter_otlp_endpoint": f"http://127.0.0.1:{self._ports[protocol]}",
            "exporter_otlp_protocol": protocol,
        }
        return {f"OTEL_{name.upper()}": str(value) for name, value in (given | others).items()}

    def Export(self, request, context):
        self.headers.append(dict(context.invocation_metadata()))
        self.bodies.append(request.SerializeToString())
        return pb.ExportTraceServiceResponse()

    def spans(self, **wanted):
        self._read += map(_spans_of, self.bodies[len(self._read) :])
        spans = [span for batch in self._read for span in batch]
        return [span for span in spans if wanted.items() <= span._asdict().items()]

    def span(self, **wanted):
        return eventually(lambda: self.spans(**wanted), 60)[0]

    def path_to(self, span, top):
        """The names from just below the span with the id `top`, down to `span`."""
        above = [] if span.parent == top else self.path_to(self.span(id=span.parent), top)
        return [*above, span.name]


class _Handler(PostHandler):
    def take(self, body):
        self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        self.server.bodies.append(body)
        self.server.gate.wait()
        self.send_response(self.server.status if self.path == "/v1/traces" else 404)
        self.send_header("Content-Length", "0")
        self.end_headers()
