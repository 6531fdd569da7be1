"""Sets the SDK up to send spans over OTLP, from a thread and a queue of bounded size."""

from opentelemetry.sdk.resources import SERVICE_NAME, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter


def open_provider(process: str, protocol: str) -> TracerProvider:
    """The SDK reads the rest of its variables itself."""
    # What is passed to `create` would win over the variables.
    named = {SERVICE_NAME: f"parlour-{process}", "parlour.process": process}
    resource = Resource.create({**named, **OTELResourceDetector().detect().attributes})
    # Its own hook would hold a stopping process for 30 s, if the collector were down.
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(_exporter(protocol)))
    return provider


def _exporter(protocol: str) -> SpanExporter:
    if protocol == "grpc":
        from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

        return over_grpc.OTLPSpanExporter()
    from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

    return over_http.OTLPSpanExporter()
