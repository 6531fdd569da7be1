"""The rules service: pure game rules, served over gRPC. It stores nothing."""
