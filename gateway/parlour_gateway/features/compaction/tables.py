from sqlalchemy import Boolean, Integer, Table

from parlour_gateway.base.schema import key, metadata, required

# One row, which says whether the worker compacts when no setting tells it.
compaction = Table("compaction", metadata, key("id", Integer), required("by_default", Boolean))
