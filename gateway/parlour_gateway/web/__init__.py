"""HTTP: Flask on the event loop, and the pages outside `/v1`."""
