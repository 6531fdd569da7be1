"""Messages between services: outbox rows, carried by Celery and deleted once confirmed."""
